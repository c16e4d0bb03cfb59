/** What a Java file declares. */
export interface JavaSource {
  /** The name that the compiler wants for the file, without `.java`. */
  readonly fileName: string;
  /** With its package. */
  readonly qualified: string;
  /** The class that has a `main`, with its package. */
  readonly main: string | undefined;
  /** The class named Player, as a class loader calls it. */
  readonly player: string | undefined;
  readonly readsInput: boolean;
  readonly isTest: boolean;
  /** In ASCII, which every compiler reads the same. */
  readonly text: string;
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK =
  /[{}]|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(\w+)|(\bvoid\s+main\s*\()/g;

/** Undefined for a file that declares no type. */
export function parseJava(text: string): JavaSource | undefined {
  const code = text.replace(COMMENT_OR_STRING, ' ');
  const inPackage = /^\s*package\s+([\w.]+)\s*;/m.exec(code)?.[1];
  const qualify = (name: string): string => (inPackage ? `${inPackage}.${name}` : name);
  let [depth, latest] = [0, ''];
  let [fileName, main, player]: (string | undefined)[] = [];
  for (const [mark, isPublic, type, isMain] of code.matchAll(LANDMARK)) {
    depth += mark === '{' ? 1 : mark === '}' ? -1 : 0;
    if (isMain && depth === 1) main ??= qualify(latest);
    if (type === 'Player' && depth < 2) player ??= qualify(depth > 0 ? `${latest}$${type}` : type);
    if (type === undefined || depth > 0) continue;
    latest = type;
    if (isPublic || !fileName) fileName = type;
  }
  if (fileName === undefined) return undefined;
  return {
    fileName,
    qualified: qualify(fileName),
    main,
    player,
    readsInput: /\bSystem\.(in|console)\b|\bargs\[/.test(code),
    isTest: /\bimport\s+(static\s+)?(org\.junit|junit|org\.testng)\./.test(code),
    text: text.replace(
      /[^\0-\x7f]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  };
}

/**
 * The class to run: the one that the command names; else the only one with a `main`; else the only
 * one with a `main` that reads input.
 */
export function mainAmong(sources: readonly JavaSource[], named: string): string {
  const runnable = sources.filter(({ main }) => main !== undefined);
  const choices = [
    runnable.filter(({ main }) => main === named),
    runnable.filter(({ main }) => main?.endsWith(`.${named}`)),
    runnable,
    runnable.filter(({ readsInput }) => readsInput),
  ];
  return choices.find(({ length }) => length === 1)?.[0]?.main ?? named;
}
