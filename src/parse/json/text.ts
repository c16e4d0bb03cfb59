import { type JSONPath, type JSONVisitor, visit } from 'jsonc-parser';
import type { Draft, Place } from '../../common/diagnostic.js';
import { MAX_JSON_DEPTH, MAX_JSON_LENGTH } from '../../common/limits.js';
import { placeIn } from '../notation/lines.js';
import { JSON_SHAPE, JSON_TOO_BIG } from './values.js';

// `JSON.parse` is quick and gives no places, so the text is parsed again only when one is wanted.

const TOO_DEEP: Draft = {
  code: 'json-too-big',
  message: `this JSON is nested more than ${MAX_JSON_DEPTH} deep`,
  hint: JSON_SHAPE,
};

function placeAt(text: string, offset: number): Place {
  const above = text.slice(0, offset).split('\n');
  const start = above.at(-1)?.length ?? 0;
  const [line = ''] = text.slice(offset - start).split('\n', 1);
  return placeIn({ text: line, number: above.length }, start, start + 1);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

function firstErrorIn(text: string): Draft {
  const offsets: number[] = [];
  try {
    visit(text, { onError: (_, offset) => offsets.push(offset) }, { disallowComments: true });
  } catch {
    // It throws only when nesting fills the stack.
    return TOO_DEEP;
  }
  return {
    code: 'bad-json',
    message: 'this is not valid JSON',
    hint: `Check its brackets, commas and double quotes. ${JSON_SHAPE}`,
    place: placeAt(text, Math.min(offsets[0] ?? 0, text.trimEnd().length)),
  };
}

export function parseJson(text: string): { value: unknown } | Draft {
  if (text.length > MAX_JSON_LENGTH) return JSON_TOO_BIG;
  try {
    const value: unknown = JSON.parse(text);
    return isDeeperThan(MAX_JSON_DEPTH, value) ? TOO_DEEP : { value };
  } catch {
    return firstErrorIn(text);
  }
}

/** A string, a number, or a list with no list in it. */
const SHORT_VALUE = /^("[^"]*"|[\d.]+|\[[^[\]]*\])/;

/** Where the values of valid JSON are, each named by the keys and indexes that lead to it. */
export class JsonPlaces {
  private readonly starts: Map<string, { line: number; character: number }> = new Map();

  constructor(private readonly lines: readonly string[]) {}

  /** The place of a value or, if it is missing, of the nearest one that would hold it. */
  of(path: JSONPath): Place {
    if (this.starts.size === 0) this.walk();
    const start = this.starts.get(JSON.stringify(path));
    if (!start) return this.of(path.slice(0, -1));
    const { line, character } = start;
    const text = this.lines[line] ?? '';
    const length = SHORT_VALUE.exec(text.slice(character))?.[0].length ?? 1;
    return placeIn({ text, number: line + 1 }, character, character + length);
  }

  private walk(): void {
    const onBegin: JSONVisitor['onArrayBegin'] = (_offset, _length, line, character, path) => {
      this.starts.set(JSON.stringify(path()), { line, character });
    };
    visit(this.lines.join('\n'), {
      onArrayBegin: onBegin,
      onObjectBegin: onBegin,
      onLiteralValue: (_value, ...where) => onBegin(...where),
    });
  }
}
