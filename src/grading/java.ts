/** What a Java file declares, and what it uses. */
export interface JavaSource {
  /** From the student's folder, with `/`. */
  readonly path: string;
  /** The name that the compiler wants for the file, without `.java`. */
  readonly fileName: string;
  readonly inPackage: string | undefined;
  /** Those at its top level, which other files may use. */
  readonly types: readonly string[];
  /** The words of its code, apart from the types that it declares. */
  readonly uses: ReadonlySet<string>;
  /** The class that has a `main`, with its package. */
  readonly main: string | undefined;
  /** The class named Player, as a class loader calls it. */
  readonly player: string | undefined;
  readonly readsInput: boolean;
  /** In ASCII, which every compiler reads the same. */
  readonly text: string;
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK =
  /[{}]|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(\w+)|(\bvoid\s+main\s*\()/g;

/** Undefined for a file that declares no type. */
export function parseJava(path: string, text: string): JavaSource | undefined {
  const code = text.replace(COMMENT_OR_STRING, ' ');
  const inPackage = /^\s*package\s+([\w.]+)\s*;/m.exec(code)?.[1];
  const qualify = (name: string): string => (inPackage ? `${inPackage}.${name}` : name);
  const types: string[] = [];
  const uses = new Set(code.match(/\w+/g));
  let depth = 0;
  let [fileName, main, player]: (string | undefined)[] = [];
  for (const [mark, isPublic, type, isMain] of code.matchAll(LANDMARK)) {
    const outer = types.at(-1) ?? '';
    depth += mark === '{' ? 1 : mark === '}' ? -1 : 0;
    if (isMain && depth === 1) main ??= qualify(outer);
    if (type === undefined) continue;
    uses.delete(type);
    if (type === 'Player' && depth < 2) player ??= qualify(depth > 0 ? `${outer}$${type}` : type);
    if (depth > 0) continue;
    types.push(type);
    if (isPublic || !fileName) fileName = type;
  }
  if (fileName === undefined) return undefined;
  const readsInput = /\bSystem\.(in|console)\b|\bargs\[|\bFile(s|Reader|InputStream)?\b/.test(code);
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const ascii = text.replace(/[^\0-\x7f]/g, escaped);
  return { path, fileName, inPackage, types, uses, main, player, readsInput, text: ascii };
}
