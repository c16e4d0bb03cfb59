// A day is a number, counted from 1970.

export const WEEK = 7;
const DAY_MS = 86_400_000;

export function dayOf(isoDate: string): number {
  return Date.parse(isoDate) / DAY_MS;
}

export function isoDateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
