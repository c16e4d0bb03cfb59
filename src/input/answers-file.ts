import type { Choices } from '../common/answers.js';
import { declaredBy } from '../parse/settle/declared.js';

// docs/guessing.md describes the file.

export const ANSWERS_FILE = 'bowl-card.answers.json';
const VERSION = 1;

type Saved = Omit<Choices, 'encoding'>;

function isText(value: unknown): boolean {
  return typeof value === 'string';
}

function isList(value: unknown): boolean {
  return Array.isArray(value) && value.every(isText);
}

function isPairs(value: unknown): boolean {
  return value instanceof Object && !Array.isArray(value) && Object.values(value).every(isText);
}

const FIELDS: Readonly<Record<keyof Saved, (value: unknown) => boolean>> = {
  columns: isPairs,
  players: isList,
  notPlayers: isList,
  same: isPairs,
  accept: isList,
  dateOrder: isText,
  scoring: isText,
};

/** A file that is left out is saved by its path from the folder, so that the answer holds from anywhere. */
export function withPaths(
  choices: Choices,
  paths: readonly (readonly [from: string, to: string])[],
): Choices {
  const moved = (name: string): string => {
    const [from, to] = paths.find(([path]) => name === path || name.startsWith(`${path}:`)) ?? [
      name,
      name,
    ];
    return to + name.slice(from.length);
  };
  return { ...choices, notPlayers: choices.notPlayers?.map(moved) };
}

/** One answer a line. */
export function answersText(choices: Choices): string {
  const fields = Object.keys(FIELDS)
    .map((field) => [field, choices[field as keyof Saved] ?? ''] as const)
    .filter(([, value]) => Object.keys(value).length > 0);
  return `${JSON.stringify({ version: VERSION, ...Object.fromEntries(fields) }, undefined, 2)}\n`;
}

function choicesIn(text: string): Choices {
  // Deleting the last line of a list leaves a comma.
  const parsed: unknown = JSON.parse(
    text.replace(/^\ufeff/, '').replace(/,(?=\s*\n\s*[\]}])/g, ''),
  );
  const { version, ...fields } = { ...(parsed as Record<string, unknown>) };
  if (version !== VERSION) {
    throw new RangeError(
      `its "version" is not ${VERSION}, so a later bowl-card may have written it`,
    );
  }
  for (const [field, value] of Object.entries(fields)) {
    const isRight = Object.hasOwn(FIELDS, field) && FIELDS[field as keyof Saved](value);
    if (!isRight) throw new RangeError(`"${field}" is not as bowl-card writes it`);
  }
  declaredBy(fields);
  return fields;
}

/** The choices, or else what is wrong with the file. */
export function readAnswers(text: string, path: string): Choices | string {
  try {
    return choicesIn(text);
  } catch (error) {
    const why =
      error instanceof RangeError ? error.message.replace(/\.$/, '') : 'it is not valid JSON';
    return `cannot use the answers in "${path}": ${why}. Mend the file, or delete it to be asked again`;
  }
}
