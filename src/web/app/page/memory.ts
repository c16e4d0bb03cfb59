import { type Asked, NO_HEADER } from '../protocol.js';

const KEY = 'bowl-card:webapp:choices';

export type ByHeader = Asked['byHeader'];

/** docs/webapp.md describes what is stored. Where storage is blocked, choices last as long as the page. */
export function recall(): ByHeader {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '{}') as {
      version?: number;
      headers?: ByHeader;
    };
    return (stored.version === 1 && stored.headers) || {};
  } catch {
    return {};
  }
}

/** Adds to what is stored, which another tab may have added to. */
export function remember(changed: ByHeader): void {
  const headers = { ...recall(), ...changed, [NO_HEADER]: undefined };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, headers }));
  } catch {
    // They are asked for again next time.
  }
}
