import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join, parse } from 'node:path';
import { type JavaSource, parseJava } from '../../grading/java.js';
import { inNaturalOrder } from '../../input/folders.js';
import { roughText } from '../../parse/bytes/decode.js';
import { attempt } from '../failure.js';
import type { Suite } from './setup.js';

/** They halve the work of a Java that runs for a moment. */
export const QUICK_JAVA = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

export const MAIN_CLASS = 'Bowling';
export const JAVAC = `javac -J${QUICK_JAVA.join(' -J')} *.java`;

const CLASS_PATH = /^(-cp|-classpath|--class-path)$/;
/** The temporary folder that compiler messages show before the name of a copied source. */
export const ARRANGED_PATH = /(\.[/\\])?\.bowl-card-\w+[/\\]\d+[/\\]/g;

/** Without links or hidden folders. */
function pathsIn(root: string, folder: string = ''): string[] {
  return inNaturalOrder(readdirSync(join(root, folder), { withFileTypes: true }))
    .filter(({ name }) => !/^(\.|__MACOSX$|node_modules$)/.test(name))
    .flatMap((entry) => {
      if (entry.isDirectory()) return pathsIn(root, `${folder}${entry.name}/`);
      return entry.isFile() && /\.java$/i.test(entry.name) ? folder + entry.name : [];
    });
}

export function javaSourcesIn(folder: string): JavaSource[] {
  return attempt('read the Java sources', () =>
    pathsIn(folder).flatMap(
      (path) => parseJava(path, roughText(readFileSync(join(folder, path)))) ?? [],
    ),
  );
}

/** Gives each copy the name of its class, and returns their paths from the student's folder. */
export function copySources(sources: readonly JavaSource[], scratch: string): string[] {
  return attempt('copy the Java sources', () =>
    sources.map(({ fileName, text }, index) => {
      mkdirSync(join(scratch, String(index)));
      writeFileSync(join(scratch, String(index), `${fileName}.java`), text);
      return `${basename(scratch)}/${index}/${fileName}.java`;
    }),
  );
}

function classIndex({ words }: Suite): number {
  return words.findIndex(
    (word, index) => !word.startsWith('-') && !CLASS_PATH.test(words[index - 1] ?? ''),
  );
}

/** The class that a command like `java Bowling` names, where `javac *.java` is to build it. */
export function classToBuild(suite: Suite, folder: string): string | undefined {
  const { program, words, build } = suite;
  const named = words[classIndex(suite)] ?? '';
  if (parse(program).name !== 'java' || !/^\w+$/.test(named)) return undefined;
  const isCompiled =
    existsSync(join(folder, `${named}.class`)) || words.some((word) => CLASS_PATH.test(word));
  return (build === undefined ? !isCompiled : / \*\.java\b/.test(build)) ? named : undefined;
}

/** The suite that builds copies of these sources in the scratch folder, and runs the `main` of the first. */
export function suiteFor(sources: readonly JavaSource[], suite: Suite, scratch: string): Suite {
  const { words, build = JAVAC } = suite;
  const own = basename(scratch);
  const at = classIndex(suite);
  const paths = copySources(sources, scratch).join(' ');
  const run = words.with(at, sources[0]?.main ?? words[at] ?? '');
  const built = (flags: string): string => build.replace(/ \*\.java\b/, `${flags} ${paths}`);
  if (/ -d /.test(build)) return { ...suite, build: built(''), words: run };
  const path = run.findIndex((word, index) => index < at && CLASS_PATH.test(word)) + 1;
  const withPath =
    path > 0 ? run.with(path, own + delimiter + (run[path] ?? '')) : ['-cp', own, ...run];
  return { ...suite, build: built(` -d ${own}`), words: withPath };
}
