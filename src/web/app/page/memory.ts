import { singly } from '../../../common/answers.js';
import { type Asked, NO_HEADER } from '../protocol.js';

// docs/webapp.md describes what is stored.

const KEY = 'bowl-card:webapp:choices';

export type Memory = Pick<Asked, 'byHeader' | 'remembered'>;

interface Stored {
  readonly version?: number;
  readonly headers?: Memory['byHeader'];
  readonly answers?: Memory['remembered'];
}

/** Version 1 kept what was said of names by header too. */
function fromVersion1(headers: Memory['byHeader']): Memory {
  const all = Object.entries(headers);
  return {
    byHeader: Object.fromEntries(
      all.map(([header, { columns, dateOrder }]) => [header, { columns, dateOrder }]),
    ),
    remembered: all.flatMap(([, { players, notPlayers, same }]) =>
      singly({ players, notPlayers, same }).map((choice) => ({ choice })),
    ),
  };
}

export function recall(): Memory {
  try {
    const {
      version,
      headers = {},
      answers = [],
    } = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Stored;
    return version === 1 ? fromVersion1(headers) : { byHeader: headers, remembered: answers };
  } catch {
    return { byHeader: {}, remembered: [] };
  }
}

/** Changes what is stored, which another tab may have added to. */
export function remember(change: (old: Memory) => Memory): void {
  const { byHeader, remembered } = change(recall());
  const headers = { ...byHeader, [NO_HEADER]: undefined };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 2, headers, answers: remembered }));
  } catch {
    // The choices last as long as the page.
  }
}
