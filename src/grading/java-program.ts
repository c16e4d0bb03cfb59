import { groupBy } from '../common/groups.js';
import { listOf } from '../common/words.js';
import type { JavaSource } from './java.js';

// Which of a student's files are the program, among copies, experiments and tests.

export interface JavaProgram {
  /** The one that it starts from comes first. */
  readonly sources: readonly [JavaSource, ...JavaSource[]];
  /** Where one file had to be taken of several that would do. */
  readonly doubt: string | undefined;
}

type Test<Item> = (item: Item) => boolean;

/** Each test in turn keeps those that pass it, if any does. Of files with the same text, one is kept. */
function narrowed<Item>(
  all: readonly Item[],
  tests: readonly Test<Item>[],
  textOf: (item: Item) => string,
): Item[] {
  const left = tests.reduce((some, test) => (some.some(test) ? some.filter(test) : some), all);
  return [...groupBy(left, textOf).values()].map(([first]) => first);
}

function isNamedForClass({ path, fileName }: JavaSource): boolean {
  return path.split('/').at(-1) === `${fileName}.java`;
}

function folderOf({ path }: JavaSource): string {
  return path.replace(/[^/]*$/, '');
}

function doubtAmong(rivals: readonly JavaSource[]): string | undefined {
  const paths = rivals.map(({ path }) => `"${path}"`);
  return paths.length > 1 ? `it is not known which is meant of ${listOf(paths)}` : undefined;
}

/** A file with all that it uses. A class that is there twice is taken from beside its user, and from a file of its own name. */
function programFrom(start: JavaSource, all: readonly JavaSource[]): JavaProgram {
  const sources: [JavaSource, ...JavaSource[]] = [start];
  let doubt: string | undefined;
  for (const user of sources) {
    for (const type of new Set(all.flatMap(({ types }) => types))) {
      if (!user.uses.has(type) || sources.some(({ types }) => types.includes(type))) continue;
      const rivals = narrowed(
        all.filter(({ types }) => types.includes(type)),
        [
          ({ inPackage }) =>
            inPackage === user.inPackage || user.text.includes(`import ${inPackage ?? ''}.`),
          (one) => folderOf(one) === folderOf(user),
          isNamedForClass,
        ],
        ({ text }) => text,
      );
      doubt ??= doubtAmong(rivals);
      sources.push(...rivals.slice(0, 1));
    }
  }
  return { sources, doubt };
}

function likeliest(
  starts: readonly JavaSource[],
  all: readonly JavaSource[],
  tests: readonly Test<JavaProgram>[],
): JavaProgram | undefined {
  const rivals = narrowed(
    starts.map((start) => programFrom(start, all)),
    tests,
    ({ sources }) => sources.map(({ text }) => text).join(),
  );
  const [first] = rivals;
  return (
    first && { ...first, doubt: doubtAmong(rivals.map(({ sources }) => sources[0])) ?? first.doubt }
  );
}

/** From the `main` that reads input and uses `Player`. `named` is the class that the command names. */
export function mainProgram(all: readonly JavaSource[], named: string): JavaProgram | undefined {
  return likeliest(
    all.filter(({ main }) => main),
    all,
    [
      ({ sources }) => sources.some(({ readsInput }) => readsInput),
      ({ sources }) => sources.some(({ player }) => player),
      ({ sources: [{ main }] }) => main?.split('.').at(-1) === named,
      ({ sources: [start] }) => isNamedForClass(start),
      // The command as it stands would run this one.
      ({ sources: [{ path }] }) => path === `${named}.java`,
    ],
  );
}

/** The `Player` that the program uses, with only what that needs. */
export function playerProgram(all: readonly JavaSource[], named: string): JavaProgram | undefined {
  const main = mainProgram(all, named);
  const used = main?.sources.find(({ player }) => player);
  const own = likeliest(used ? [used] : all.filter(({ player }) => player), all, [
    ({ sources: [start] }) => isNamedForClass(start),
  ]);
  return own && { ...own, doubt: own.doubt ?? (used && main?.doubt) };
}
