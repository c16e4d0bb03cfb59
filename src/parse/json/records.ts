import type { JSONPath } from 'jsonc-parser';
import { fieldOf, isList } from './values.js';

/** A list of objects, alone or under one key. */
export interface Records {
  readonly items: readonly object[];
  readonly path: JSONPath;
  /** The object that holds the list, or else the list. */
  readonly outer: unknown;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isList(value);
}

export function recordsIn(outer: unknown): Records | undefined {
  if (fieldOf(outer, 'frames') !== undefined) return undefined;
  const fields = isObject(outer) ? Object.entries(outer) : [[undefined, outer] as const];
  const [only, other] = fields.flatMap(([key, items]) =>
    isList(items) && items.length > 0 && items.every(isObject)
      ? { items, path: key === undefined ? [] : [key], outer }
      : [],
  );
  return other ? undefined : only;
}
