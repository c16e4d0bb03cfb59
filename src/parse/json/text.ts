import { type JSONPath, type JSONVisitor, visit } from 'jsonc-parser';
import type { Draft, Place } from '../../common/diagnostic.js';
import { MAX_JSON_DEPTH, MAX_JSON_LENGTH } from '../../common/limits.js';
import { placeIn } from '../notation/lines.js';
import { JSON_SHAPE, JSON_TOO_BIG } from './values.js';

// `JSON.parse` is quick and gives no places, so the text is walked again only when one is wanted.

const STRICT = { disallowComments: true };

/** From `offset`, for as much of `length` as its line has. */
function placeAt(text: string, offset: number, length: number = 1): Place {
  const above = text.slice(0, offset).split('\n');
  const start = above.at(-1)?.length ?? 0;
  const [line = ''] = text.slice(offset - start).split('\n', 1);
  const end = Math.max(start + 1, Math.min(start + length, line.length));
  return placeIn({ text: line, number: above.length }, start, end);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** Ends a walk, which would otherwise follow any nesting until the stack is full. */
class Found extends Error {
  constructor(readonly draft: Draft) {
    super(draft.message);
  }
}

function invalidAt(text: string, offset: number): Draft {
  return {
    code: 'bad-json',
    message: 'this is not valid JSON',
    hint: `Check its brackets, commas and double quotes. ${JSON_SHAPE}`,
    place: placeAt(text, Math.min(offset, text.trimEnd().length)),
  };
}

function firstErrorIn(text: string): Draft {
  let depth = 0;
  const open = (offset: number): void => {
    if (++depth <= MAX_JSON_DEPTH) return;
    const message = `this JSON is nested more than ${MAX_JSON_DEPTH} deep`;
    throw new Found({
      code: 'json-too-big',
      message,
      hint: JSON_SHAPE,
      place: placeAt(text, offset),
    });
  };
  const close = (): void => {
    depth--;
  };
  const visitor: JSONVisitor = {
    onArrayBegin: open,
    onObjectBegin: open,
    onArrayEnd: close,
    onObjectEnd: close,
    onError(_, offset) {
      throw new Found(invalidAt(text, offset));
    },
  };
  try {
    visit(text, visitor, STRICT);
  } catch (error) {
    if (error instanceof Found) return error.draft;
    throw error;
  }
  return invalidAt(text, 0);
}

export function parseJson(text: string): { value: unknown } | Draft {
  if (text.length > MAX_JSON_LENGTH) return JSON_TOO_BIG;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return firstErrorIn(text);
  }
  return isDeeperThan(MAX_JSON_DEPTH, value) ? firstErrorIn(text) : { value };
}

interface Start {
  readonly line: number;
  readonly character: number;
}

/** Where the parts of valid JSON are, each named by the keys and indexes that lead to it. */
export class JsonPlaces {
  private starts: Map<string, Start> | undefined;

  constructor(private readonly lines: readonly string[]) {}

  /** The first character of a value or, failing that, of the nearest one that holds it. */
  ofValue(path: JSONPath): Place {
    return this.place(JSON.stringify(path), () => 1) ?? this.ofValue(path.slice(0, -1));
  }

  /** A frame's list or its marks, whole. */
  ofFrame(path: JSONPath): Place {
    const lengthIn = (rest: string): number => /^(\[[^\]]*\]?|"[^"]*")/.exec(rest)?.[0].length ?? 1;
    return this.place(JSON.stringify(path), lengthIn) ?? this.ofValue(path);
  }

  ofKey(path: JSONPath, key: string): Place {
    return this.place(`${JSON.stringify(path)}:${key}`, () => key.length + 2) ?? this.ofValue(path);
  }

  private place(id: string, lengthIn: (rest: string) => number): Place | undefined {
    const start = (this.starts ??= this.walk()).get(id);
    if (!start) return undefined;
    const line = { text: this.lines[start.line] ?? '', number: start.line + 1 };
    return placeIn(
      line,
      start.character,
      start.character + lengthIn(line.text.slice(start.character)),
    );
  }

  private walk(): Map<string, Start> {
    const starts = new Map<string, Start>();
    const note = (key: string, line: number, character: number, path: () => JSONPath): void =>
      void starts.set(JSON.stringify(path()) + key, { line, character });
    const onBegin: JSONVisitor['onArrayBegin'] = (_offset, _length, ...at) => note('', ...at);
    visit(this.lines.join('\n'), {
      onArrayBegin: onBegin,
      onObjectBegin: onBegin,
      onLiteralValue: (_value, _offset, _length, ...at) => note('', ...at),
      onObjectProperty: (key, _offset, _length, ...at) => note(`:${key}`, ...at),
    });
    return starts;
  }
}
