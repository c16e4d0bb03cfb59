import type { Draft } from '../../common/diagnostic.js';
import { listOf } from '../../common/words.js';
import { likenessOf } from '../guesses/likeness.js';
import { type Column, Header } from '../notation/header.js';
import { isAside, type Renames } from '../notation/headings.js';
import { placeIn } from '../notation/lines.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import { cellsUnder, type Row } from '../notation/row.js';
import type { Source } from '../settle/source.js';
import { namesAcross } from './layouts/players-across.js';
import { type Panel, panelsOf } from './panels.js';
import { notUnderstood } from './suggest.js';

/** What to make of a table whose headings are not known: its panels, with any warning, or its error. */
export type Unknown =
  { readonly panels: Panel[]; readonly warning?: Draft } | { readonly error: Draft };

/** With figures only under headings such as Paid, a table may hold no games at all. */
function mayHoldGames({ columns }: Header, sample: readonly Row[]): boolean {
  const hasTotal = ({ role, index }: Column): boolean =>
    !isAside(role) && cellsUnder(sample, index).some((cell) => couldBeTotal(parseTotal(cell)));
  return columns.some(hasTotal) || sample.some(({ text }) => likenessOf(text)?.kind === 'game');
}

/** Unknown headings over totals are taken for players, with a warning. Any others are refused. */
export function judgeUnknown(
  row: Row,
  sample: readonly Row[],
  renames: Renames,
  source: Source,
): Unknown {
  const header = new Header(row.cells, renames);
  const parts = namesAcross(header, sample, source);
  const panels = panelsOf(parts, renames);
  if (!panels) {
    const code = mayHoldGames(header, sample) ? 'bad-header' : 'no-games';
    return { error: { code, ...notUnderstood(header, sample) } };
  }
  const names = parts.map(([player]) => String(player?.from));
  if (names.every((name) => source.isPlayer(name))) return { panels };
  const message = `the columns ${listOf(names.map((name) => `"${name}"`))} were taken for players`;
  const lead = `If they are, head them "${names[0] ?? ''}'s score" and so on, or`;
  const hint = `${lead} name each with --is-player. If not, say what they are with --column.`;
  const offer = {
    hint: `${lead} say so below. If not, choose what each column holds.`,
    players: names,
    columns: [],
  };
  return { panels, warning: { code: 'unknown-player', message, hint, offer, place: placeIn(row) } };
}
