import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { type Choices, mergeChoices } from '../../common/answers.js';
import { ANSWERS_FILE, answersText, readAnswers, withPaths } from '../../input/answers-file.js';
import { attempt, Failure } from '../failure.js';
import type { Inputs } from './inputs.js';

/** The answers file of each folder that was named, or that a named file is in. The first is the one to save in. */
export function answersFilesOf({ named, folders, files }: Inputs): string[] {
  const streams = new Set(
    [...files.values()].flatMap(({ path, isStream }) => (isStream ? path : [])),
  );
  const places = named
    .filter((path) => !streams.has(path))
    .map((path) => (folders.has(path) ? path : dirname(path)));
  return [...new Set(places.map((folder) => join(folder, ANSWERS_FILE)))];
}

/** Each input as this run spells it, and as the answers file does. */
function spellings(answersFile: string, { files }: Inputs): [inRun: string, saved: string][] {
  return [...files.values()].map(({ path }) => [
    path,
    relative(dirname(answersFile), path).replaceAll(sep, '/'),
  ]);
}

/** Undefined where there is no such file. */
export function loadAnswers(path: string, inputs: Inputs): Choices | undefined {
  if (!existsSync(path)) return undefined;
  const saved = readAnswers(
    attempt(`open "${path}"`, () => readFileSync(path, 'utf8')),
    path,
  );
  if (typeof saved === 'string') throw new Failure(saved);
  return withPaths(
    saved,
    spellings(path, inputs).map(([inRun, inFile]) => [inFile, inRun]),
  );
}

/** Adds to what the file has. */
export function saveAnswers(path: string, choices: Choices, inputs: Inputs): void {
  const all = mergeChoices(loadAnswers(path, inputs) ?? {}, choices);
  const temporary = join(dirname(path), `.${ANSWERS_FILE}.${process.pid}`);
  attempt(`write "${path}"`, () => {
    writeFileSync(temporary, answersText(withPaths(all, spellings(path, inputs))));
    renameSync(temporary, path);
  });
}
