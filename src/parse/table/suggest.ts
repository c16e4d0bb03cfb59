import { type Answer, type Choices, columnIs } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { groupBy, sumOf } from '../../common/groups.js';
import { tidyName } from '../../common/names.js';
import { listOf } from '../../common/words.js';
import {
  countsUp,
  holdsDates,
  holdsNames,
  holdsTotals,
  middleOf,
  mostly,
} from '../judge/columns.js';
import type { Column, Header } from '../notation/header.js';
import { meaningOf } from '../notation/headings.js';
import { LOW_GAME, parseTotal } from '../notation/numbers.js';
import type { Renames } from '../notation/renames.js';
import { cellAt, cellsUnder, type Row, startsLikeFigure } from '../notation/row.js';

type Columns = NonNullable<Choices['columns']>;

const VALUES_SHOWN = 3;
const MOST_CANDIDATES = 3;

/** `"Pts" (150, 132, 161)`. */
export function withValues({ heading, index }: Column, rows: readonly Row[]): string {
  const values = [...new Set(cellsUnder(rows, index))].filter(Boolean).slice(0, VALUES_SHOWN);
  const name = heading === '' ? 'the column with no heading' : `"${tidyName(heading)}"`;
  return `${name} (${values.map((value) => value.slice(0, 20)).join(', ')})`;
}

/** How `--column` names each column of a header. */
export function namerOf({ columns }: Header, renames: Renames): (column: Column) => string {
  const headings = columns.map(({ heading }) => heading);
  return ({ index }) => renames.nameOf(headings, index);
}

/** Takes the columns for the games of a night, in order. */
export function asGames(columns: readonly Column[], nameOf: (column: Column) => string): Columns {
  return Object.fromEntries(
    columns.flatMap((column, at) =>
      column.role === 'game' && column.numbers[0] === at + 1
        ? []
        : [[nameOf(column), `Game ${at + 1}`]],
    ),
  );
}

/** Whether the column is, row by row, the sum or the mean of two or more just before it. */
function sumsUp(column: Column, others: readonly Column[], rows: readonly Row[]): boolean {
  const before = others.filter(({ index }) => index < column.index);
  const fits = (row: Row): boolean => {
    const figure = Number(cellAt(row, column.index).replace(',', '.'));
    const sum = sumOf(before.map(({ index }) => parseTotal(cellAt(row, index))));
    return figure === sum || Math.abs(figure - sum / before.length) < 1;
  };
  return before.length > 1 && rows.filter(fits).length * 2 > rows.length;
}

/** Each way to take the columns whose values could be games. Alike headings, or a sum beside them, leave only one. */
function scoreAnswers(
  open: readonly Column[],
  rows: readonly Row[],
  nameOf: (column: Column) => string,
): Answer[] {
  const middle = ({ index }: Column): number => middleOf(cellsUnder(rows, index));
  const totals = open.filter((column) => {
    const cells = cellsUnder(rows, column.index);
    const mayHoldGames =
      /^(unknown|frame|game|marks|running total|other.*|(first|last) name)$/.test(column.role);
    return mayHoldGames && holdsTotals(cells) && !countsUp(cells) && middle(column) >= LOW_GAME;
  });
  const highest = Math.max(...totals.map(middle));
  const games: Column[] = [];
  for (const column of totals) {
    if (middle(column) * 3 >= highest && !sumsUp(column, games, rows)) games.push(column);
  }
  const alone = (column: Column): Answer =>
    columnIs(nameOf(column), 'score', `the score is ${withValues(column, rows)}`);
  if (games.length < 2) return games.map(alone);
  const together = (some: readonly Column[]): Answer => ({
    label: `the games are ${listOf(some.map(({ heading }) => `"${tidyName(heading)}"`))}`,
    options: { columns: asGames(some, nameOf) },
  });
  const kinds = [...groupBy(games, ({ heading }) => heading.replace(/[^\p{L}]/gu, '')).values()];
  if (kinds.length === 1 || open.some((column) => sumsUp(column, games, rows))) {
    return [together(games)];
  }
  const apart = kinds.map((some) => (some.length > 1 ? together(some) : alone(some[0])));
  return [...apart.slice(0, MOST_CANDIDATES), together(games)];
}

/** The ways to have the table read. A column is proposed only where its values fit. */
function answersFor(header: Header, rows: readonly Row[], renames: Renames): Answer[] {
  const nameOf = namerOf(header, renames);
  const open = header.columns.filter(({ isDeclared }) => !isDeclared);
  const holding = (test: (cells: string[]) => boolean, roles: RegExp = /^unknown$/): Column[] =>
    open.filter(({ role, index }) => roles.test(role) && test(cellsUnder(rows, index)));
  // Down the side, "Game 1" and "Game 2" show that the columns are players.
  const [numbers] = holding((cells) => mostly(cells, (cell) => meaningOf(cell).role === 'game'));
  if (numbers && !header.hasPlayer) {
    return [columnIs(nameOf(numbers), 'game', 'it numbers the games')];
  }

  const found = scoreAnswers(open, rows, nameOf);
  const hasScores =
    header.columns.some(
      ({ role, isDeclared }) => isDeclared && /^(game|score|scratch|total|pins)$/.test(role),
    ) ||
    (header.total !== undefined && !found.some(({ label }) => label.startsWith('the games')));
  const scores = hasScores ? [{ label: '', options: {} }] : found;
  // "First" may head a first game, and no first name.
  const isNamed = header.hasPlayer && !holdsTotals(cellsUnder(rows, header.nameColumn));
  const names = isNamed ? [] : holding(holdsNames).slice(0, MOST_CANDIDATES);
  const players = names.map((column) =>
    columnIs(nameOf(column), 'player', `the bowler is ${withValues(column, rows)}`),
  );
  const [date] = header.has('date') ? [] : holding(holdsDates, /^(unknown|other)$/);
  const when = date ? { [nameOf(date)]: 'date' } : {};
  return (players.length > 0 ? players : [{ label: '', options: {} }])
    .flatMap((player: Answer) =>
      scores.map((score: Answer) => ({
        label: [player.label, score.label].filter(Boolean).join(', and ') || 'that is the date',
        options: { columns: { ...player.options.columns, ...when, ...score.options.columns } },
      })),
    )
    .filter(({ options }) => Object.keys(options.columns).length > 0);
}

/** The one question for a table that is not understood. */
export function notUnderstood(
  header: Header,
  rows: readonly Row[],
  renames: Renames,
): Omit<Draft, 'code'> {
  const answers = answersFor(header, rows, renames);
  const figured = header.columns.filter(({ index }) =>
    mostly(cellsUnder(rows, index), startsLikeFigure),
  );
  const candidates = listOf(
    figured.slice(0, 2 * MOST_CANDIDATES).map((column) => withValues(column, rows)),
  );
  return {
    message: 'which columns hold the bowlers and their scores? These headings do not say',
    hint: `Head them as in "Player,Date,Score".${answers.length === 0 && candidates ? ` None is plainly a game's total; --column can name one of ${candidates}.` : ''}`,
    answers,
    cause: header.columns.map(({ heading }) => heading).join(),
  };
}
