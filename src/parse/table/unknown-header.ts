import { type Answer, ignoring } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { listOf } from '../../common/words.js';
import { isAnyTotal, middleOf } from '../judge/columns.js';
import { likenessOf } from '../judge/likeness.js';
import { type Column, Header } from '../notation/header.js';
import { isAside } from '../notation/headings.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import { cellsUnder, type Row } from '../notation/row.js';
import type { Head, Setting } from './blocks.js';
import { namesAcross, panelsFor } from './layouts/players-across.js';
import { type Panel, panelsOf } from './panels.js';
import { notUnderstood, withValues } from './suggest.js';

/** With figures only under headings such as Paid, a table may hold no games at all. */
function mayHoldGames({ columns }: Header, sample: readonly Row[]): boolean {
  const hasTotal = ({ role, index, heading }: Column): boolean =>
    (!isAside(role) || /points?|pts/i.test(heading)) &&
    cellsUnder(sample, index).some((cell) => couldBeTotal(parseTotal(cell)));
  return columns.some(hasTotal) || sample.some(({ text }) => likenessOf(text)?.kind === 'game');
}

/** A column whose figures are under this share of the highest column's may be something else, such as money. */
const LOW_SHARE = 0.55;

/** A heading is not known to be a person. */
function arePlayers(columns: readonly Column[], sample: readonly Row[]): Draft {
  const names = columns.map(({ heading }) => heading);
  const middles = columns.map(({ index }) => middleOf(cellsUnder(sample, index)));
  const low = names.filter((_, at) => (middles[at] ?? 0) < LOW_SHARE * Math.max(...middles));
  const but = (others: readonly string[]): Answer => ({
    label:
      others.length > 0 ? `all but ${listOf(others)} are` : names.length > 1 ? 'they are' : 'it is',
    options: {
      players: names.filter((name) => !others.includes(name)),
      columns: Object.fromEntries(others.map((name) => [name, ''])),
    },
  });
  const described = listOf(columns.map((column) => withValues(column, sample)));
  return {
    code: 'unknown-player',
    message: names.length > 1 ? `are ${described} bowlers?` : `is ${described} a bowler?`,
    hint: `Head each bowler's column as in "${names[0] ?? ''}'s score".`,
    answers: [
      ...(low.length > 0 ? [but(low)] : []),
      but([]),
      ...(names.length > 1 ? [] : names.map(ignoring)),
    ],
    cause: names.join(),
  };
}

/** For headings that are not known: a panel for each bowler that they are declared to be, or else the question. */
export function panelsOfUnknown({ header: row, sample }: Head, setting: Setting): Panel[] | Draft {
  const { renames } = setting;
  const header = new Header(renames.lettered(row.cells), renames);
  const columns = namesAcross(header, sample, setting.source);
  const panels = panelsOf(
    panelsFor(
      header,
      columns.map((column) => [column, column.heading]),
    ),
    renames,
  );
  if (!panels) {
    const code = mayHoldGames(header, sample) ? 'bad-header' : 'no-games';
    return { code, ...notUnderstood(header, sample, renames) };
  }
  const undeclared = columns.filter(
    ({ heading, index }) =>
      !setting.source.isPlayer(heading) && cellsUnder(sample, index).some(isAnyTotal),
  );
  return undeclared.length > 0 ? arePlayers(undeclared, sample) : panels;
}
