import { digestOf } from './digest.js';

// What `--accept` takes: `READING:ID` for one question, or a bare `READING` for all of its kind.

/** A question's code names the reading that it proposes. These name a second reading. */
export const OTHER_READINGS: Readonly<Partial<Record<string, string>>> = {
  'zero-total': 'zero-game',
  'negative-frame': 'miss-first',
  'name-above': 'nameless-row',
  'sum-or-game': 'every-figure',
  'repeated-games': 'both-count',
};

export type Accepted = ReadonlySet<string>;

/** A question's kind, and what it concerns: the bowler, the occasion and the figures, never the line number. */
export interface Concern {
  readonly code: string;
  readonly about: string;
}

const ID_LENGTH = 6;

export function idOf({ code, about }: Concern): string {
  const letters = Array.from(`${code} ${about}`, (letter) => letter.codePointAt(0) ?? 0);
  return digestOf(letters).toString(36).padStart(ID_LENGTH, '0').slice(-ID_LENGTH);
}

export function takes(reading: string | undefined, concern: Concern, accept?: Accepted): boolean {
  if (reading === undefined || !accept?.size) return false;
  return accept.has(reading) || accept.has(`${reading}:${idOf(concern)}`);
}

export function takesOther(concern: Concern, accept?: Accepted): boolean {
  return takes(OTHER_READINGS[concern.code], concern, accept);
}

/** An entry may list several ids, and may end in words for a person to read. */
export function partsOf(entry: string): { reading: string; ids: string[] } {
  const [reading = '', ids] = entry.trim().replace(/\s.*/s, '').split(/:(.*)/);
  return { reading, ids: ids?.split(',') ?? [] };
}

/** Whether the later entry answers the same question as the earlier one, or all of its kind another way. */
export function overrules(later: string, earlier: string): boolean {
  const { reading, ids } = partsOf(later);
  const old = partsOf(earlier);
  const isOther =
    OTHER_READINGS[reading] === old.reading || OTHER_READINGS[old.reading] === reading;
  return ids.length === 0 ? isOther || later === earlier : old.ids.some((id) => ids.includes(id));
}
