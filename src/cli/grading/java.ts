import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { Suite } from './suite.js';

const PACKAGE = /^[ \t]*package[ \t]+([\w.]+)[ \t]*;/m;
const MAIN = /\bvoid\s+main\s*\(/;

/** Without links, hidden folders, the copies that a Mac's zip leaves, or tests. */
function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(\.|__MACOSX$|tests?$|module-info)/.test(entry.name)) return [];
    if (entry.isDirectory()) return sourcesIn(join(folder, entry.name));
    return entry.isFile() && entry.name.endsWith('.java') ? join(folder, entry.name) : [];
  });
}

/**
 * Lets `javac *.java` and `java Bowling` serve a whole class, though an IDE puts sources in src/
 * and in a package, and students name their classes as they like. It rearranges the copy in
 * `folder`, and returns the suite with that student's main class.
 */
export function arrangeJava(folder: string, suite: Suite): Suite {
  const { program, words, build = '' } = suite;
  const [named = ''] = words;
  if (parse(program).name !== 'java' || !/^\w+$/.test(named) || !/ \*\.java\b/.test(build)) {
    return suite;
  }
  const all = sourcesIn(folder);
  const atTop = all.filter((path) => path === join(folder, basename(path)));
  const sources = (atTop.length > 0 ? atTop : all).map((path) => ({
    path,
    name: parse(path).name,
    text: readFileSync(path, 'latin1'),
  }));
  const packages = new Set(sources.map(({ text }) => PACKAGE.exec(text)?.[1]));
  if (packages.size > 1 || new Set(sources.map(({ name }) => name)).size < sources.length) {
    return suite;
  }
  for (const { path, text } of sources) {
    const target = join(folder, basename(path));
    rmSync(target, { force: true });
    writeFileSync(target, text.replace(PACKAGE, ''), 'latin1');
  }
  const [main, other] = sources.filter(({ text }) => MAIN.test(text));
  const declared = [...(main?.text.matchAll(/\bclass\s+(\w+)/g) ?? [])].map(([, name]) => name);
  const isOnlyMain = main && !other && declared.includes(main.name);
  return isOnlyMain ? { ...suite, words: words.with(0, main.name) } : suite;
}
