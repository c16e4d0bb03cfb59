import type { Draft } from '../../common/diagnostic.js';
import type { WrittenBall } from '../../score/errors.js';
import { withoutFiller } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { parseBall } from '../notation/balls.js';

export const JSON_SHAPE = 'A game is a list of frames, such as [["X"],[7,"/"],[9,0]].';

export const OTHER_JSON: Draft = {
  code: 'no-games',
  message: 'this JSON holds no game that bowl-card reads',
  hint: 'It reads a list of frames such as [["X"],[7,"/"]], objects with "frames", a list of flat records such as [{"player": "Ann", "score": 150}], and its own export. It does not look inside lists within lists.',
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
    return withoutFiller(TRADITIONAL, index + 1, thrown.map(ballOf));
  });
  return frames.slice(0, 1 + frames.findLastIndex((balls) => balls.length > 0));
}

export function textOf(value: unknown, key?: string): string {
  const field = key === undefined ? value : fieldOf(value, key);
  return typeof field === 'string' || typeof field === 'number' ? String(field) : '';
}

export function itemsOf(value: unknown, key: string): unknown[] {
  const field = fieldOf(value, key);
  return isList(field) ? field : [];
}
