import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, dirname, join, parse } from 'node:path';
import { groupBy } from '../../common/groups.js';
import { type JavaSource, mainAmong, parseJava } from '../../grading/java.js';
import { roughText } from '../../parse/bytes/decode.js';
import { inNaturalOrder } from '../../input/folders.js';
import { attempt } from '../failure.js';
import { withCleanUp } from '../signals.js';
import { removeWork } from './remove.js';
import type { Suite } from './setup.js';

/** They halve the work of a Java that runs for a moment. */
export const QUICK_JAVA = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

export const JAVAC = `javac -J${QUICK_JAVA.join(' -J')} *.java`;

const CLASS_PATH = /^(-cp|-classpath|--class-path)$/;
/** The temporary folder that compiler messages show before the name of a copied source. */
export const ARRANGED_PATH = /(\.[/\\])?\.bowl-card-\w+[/\\]\d+[/\\]/g;

/** A student's Java, for a class whose one command is like `javac *.java` and `java Bowling`. */
export interface JavaProject {
  /** Whether the class that the command names is at the top, in no package. */
  readonly mayBuildAsItStands: boolean;
  /** Copies the sources into a folder inside the student's, and returns the suite that builds and runs those. */
  arrangeIn(copies: string): Suite;
}

/** The shallowest first, and "Bowling (1).java" before "Bowling.java". Without links or hidden folders. */
function pathsIn(folder: string): string[] {
  const entries = inNaturalOrder(readdirSync(folder, { withFileTypes: true })).filter(
    ({ name }) => !/^(\.|__MACOSX$|tests?$|node_modules$)/.test(name),
  );
  const copyOf = (name: string): number => Number(/[ -]\(?(\d+)\)?\.java$/i.exec(name)?.[1] ?? 0);
  const files = entries.filter((entry) => entry.isFile() && /\.java$/i.test(entry.name));
  return [
    ...files.sort((a, b) => copyOf(b.name) - copyOf(a.name)).map(({ name }) => join(folder, name)),
    ...entries
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => pathsIn(join(folder, name))),
  ];
}

/** Each class once, without JUnit tests. */
export function javaSourcesIn(folder: string): (JavaSource & { readonly path: string })[] {
  const found = pathsIn(folder).flatMap((path) => {
    const source = parseJava(roughText(readFileSync(path)));
    return source && !source.isTest ? { ...source, path } : [];
  });
  return [...groupBy(found, ({ qualified }) => qualified).values()].map(([first]) => first);
}

/** A hidden folder inside the student's, which the sandbox shows. It is removed afterwards. */
export function inScratchFolder<Result>(
  folder: string,
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = attempt(`make a folder in "${folder}"`, () =>
    mkdtempSync(join(folder, '.bowl-card-')),
  );
  return withCleanUp(
    () => removeWork(scratch),
    () => work(scratch),
  );
}

/** Undefined for any other command, or with no sources. */
export function javaProjectIn(folder: string, suite: Suite): JavaProject | undefined {
  const { program, words, build = JAVAC } = suite;
  const at = words.findIndex(
    (word, index) => !word.startsWith('-') && !CLASS_PATH.test(words[index - 1] ?? ''),
  );
  const named = words[at] ?? '';
  if (parse(program).name !== 'java' || !/^\w+$/.test(named) || !/ \*\.java\b/.test(build)) {
    return undefined;
  }
  // With no build, `java Bowling` would fail on work that was never compiled.
  const isCompiled =
    existsSync(join(folder, `${named}.class`)) || words.some((word) => CLASS_PATH.test(word));
  const sources = suite.build === undefined && isCompiled ? [] : javaSourcesIn(folder);
  if (sources.length === 0) return undefined;
  return {
    mayBuildAsItStands:
      suite.build !== undefined &&
      sources.some(({ main, path }) => main === named && dirname(path) === join(folder)),
    arrangeIn(copies) {
      const own = basename(copies);
      const paths = sources.map(({ fileName, text }, index) => {
        mkdirSync(join(copies, String(index)));
        writeFileSync(join(copies, String(index), `${fileName}.java`), text);
        return `${own}/${index}/${fileName}.java`;
      });
      const run = words.with(at, mainAmong(sources, named));
      const built = (flags: string): string =>
        build.replace(/ \*\.java\b/, `${flags} ${paths.join(' ')}`);
      if (/ -d /.test(build)) return { ...suite, build: built(''), words: run };
      const path = run.findIndex((word, index) => index < at && CLASS_PATH.test(word)) + 1;
      const withPath =
        path > 0 ? run.with(path, own + delimiter + (run[path] ?? '')) : ['-cp', own, ...run];
      return { ...suite, build: built(` -d ${own}`), words: withPath };
    },
  };
}
