import type { Draft, Place } from '../../common/diagnostic.js';
import { MAX_JSON_DEPTH, MAX_JSON_LENGTH } from '../../common/limits.js';
import type { WrittenBall } from '../../score/errors.js';
import { withoutFiller } from '../../score/rules.js';
import { parseBall } from '../notation/balls.js';
import { type Line, placeIn } from '../notation/lines.js';

export const JSON_SHAPE = 'A game is a list of frames, such as [["X"],[7,"/"],[9,0]].';

export const OTHER_JSON: Draft = {
  code: 'no-games',
  message: 'this JSON holds no game that bowl-card reads',
  hint: 'It reads a list of frames such as [["X"],[7,"/"]], objects with "frames", a list of flat records such as {"player": "Ann", "score": 150}, and its own export. It does not look inside lists within lists.',
};

export const JSON_TOO_BIG: Draft = {
  code: 'json-too-big',
  message: 'this JSON is larger than 1 MiB',
  hint: 'Keep a game in each JSON file, or use CSV for many games.',
};

/** `[Week 3]` is a title. Below a title, only a line that plainly opens a game counts. */
export function startsJson(text: string, isFirstLine: boolean): boolean {
  return isFirstLine
    ? /^\s*(\[\s*([[\]{"]|\d+\s*,|$)|\{\s*(["}]|\w+:\s*\[|$))/.test(text)
    : /^\s*(\[\s*\[\s*["\d]|\{.*"frames"|\[\s*\{\s*"|[[{]$)/.test(text);
}

function placeAt(text: string, offset: number, length: number = 1): Place {
  const before = text.slice(0, offset);
  const lineStart = before.lastIndexOf('\n') + 1;
  const [lineText = ''] = text.slice(lineStart).split('\n', 1);
  const start = offset - lineStart;
  const line = { text: lineText, number: before.split('\n').length };
  return placeIn(line, start, Math.max(start + 1, Math.min(start + length, lineText.length)));
}

/** Calls back for each bracket that opens outside a string, until the callback returns true. */
function findBracket(
  text: string,
  from: number,
  isWanted: (depth: number, offset: number) => boolean,
): number | undefined {
  let depth = 0;
  let inString = false;
  for (let offset = from; offset < text.length; offset++) {
    const char = text[offset];
    if (char === '"') inString = !inString;
    else if (inString) offset += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && isWanted(++depth, offset)) return offset;
  }
  return undefined;
}

/** The place of a frame in the list of frames that starts at or after `from`. */
export function placeOfFrame(text: string, from: number, frame: number): Place {
  let met = 0;
  const offset =
    findBracket(text, from, (depth) => (frame === 0 ? true : depth === 2 && ++met === frame)) ??
    from;
  return placeAt(text, offset, frame === 0 ? 1 : text.indexOf(']', offset) + 1 - offset);
}

/** The places of a list's flat objects, or of one key in each. `from` is where the list starts. */
export function placesOfRecords(
  text: string,
  from: number,
): ((key: string | undefined) => Place)[] {
  const starts: { offset: number; line: Line; lineStart: number }[] = [];
  const lines = text.split('\n');
  let [index, lineStart] = [0, 0];
  findBracket(text, from, (depth, offset) => {
    while (lineStart + (lines[index]?.length ?? Infinity) < offset) {
      lineStart += (lines[index++]?.length ?? 0) + 1;
    }
    if (depth === 2) {
      starts.push({ offset, line: { text: lines[index] ?? '', number: index + 1 }, lineStart });
    }
    return false;
  });
  return starts.map(({ offset, line, lineStart: start }, at) => (key) => {
    const found = key === undefined ? -1 : text.indexOf(JSON.stringify(key), offset);
    const isOwn = found >= 0 && found < (starts[at + 1]?.offset ?? Infinity);
    return isOwn
      ? placeAt(text, found, (key?.length ?? 0) + 2)
      : placeIn(line, offset - start, offset - start + 1);
  });
}

/** The engine gives a position for most errors, but none for a stray character or an early end. */
function offsetOfError(text: string, reason: string): number {
  const position = /position (\d+)/.exec(reason)?.[1];
  if (position !== undefined) return Number(position);
  if (!reason.startsWith('Unexpected token')) return text.length;
  const bare = text.replace(/"[^"]*"|null|true|false/g, (word) => ' '.repeat(word.length));
  const stray = bare.search(/,\s*[\],]|[^\s\d,:[\]{}.-]/);
  return stray < 0 ? text.search(/\S/) : stray;
}

export function parseJson(text: string): { value: unknown } | Draft {
  if (text.length > MAX_JSON_LENGTH) return JSON_TOO_BIG;
  const tooDeep = findBracket(text, 0, (depth) => depth > MAX_JSON_DEPTH);
  if (tooDeep !== undefined) {
    const message = `this JSON is nested more than ${MAX_JSON_DEPTH} deep`;
    return { code: 'json-too-big', message, hint: JSON_SHAPE, place: placeAt(text, tooDeep) };
  }
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    const offset = offsetOfError(text, (error as Error).message);
    const hint = `Check its brackets, commas and double quotes. ${JSON_SHAPE}`;
    return {
      code: 'bad-json',
      message: 'this is not valid JSON',
      hint,
      place: placeAt(text, Math.min(offset, text.trimEnd().length)),
    };
  }
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** A field of an object; undefined for any other value. */
export function fieldOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null
    ? (value as Record<string, unknown>)[key]
    : undefined;
}

function ballOf(value: unknown): WrittenBall {
  if (typeof value === 'number') return value;
  return typeof value === 'string' ? parseBall(value) : JSON.stringify(value);
}

/** Undefined unless the value is a list of lists. `null` after a frame's balls is no ball. */
export function framesOf(value: unknown): WrittenBall[][] | undefined {
  if (!isList(value) || !value.every(isList)) return undefined;
  const frames = value.map((balls, index) => {
    const thrown = balls.slice(0, 1 + balls.findLastIndex((ball) => ball !== null && ball !== ''));
    return withoutFiller(index + 1, thrown.map(ballOf));
  });
  return frames.slice(0, 1 + frames.findLastIndex((balls) => balls.length > 0));
}
