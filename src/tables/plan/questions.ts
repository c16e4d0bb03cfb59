import { type Answer, columnIs, ignoring } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { mostly } from '../../common/groups.js';
import { clip, listOf } from '../../common/words.js';
import { withRole } from '../../parse/notation/columns.js';
import { cellsOf, type LabelledColumn } from './columns.js';
import type { Table } from './cut.js';
import type { Panel } from './plan.js';
import { isDate, isWord, type Unread } from './unread.js';

// What is asked about a table's columns. While any of it is open, none of its rows is read.

/** With more doubtful columns than this, the header as a whole is not understood. */
const MOST_ASKED_SINGLY = 3;
const MOST_COLUMNS_LISTED = 40;
const VALUES_LISTED = 3;

/** The `--column` answers that read the doubted columns as games, numbered after those already read. */
function asGames(
  doubted: readonly LabelledColumn[],
  { columns, played }: Panel,
): Record<string, string> {
  const read = columns.filter(
    (column) => played.includes(column.index) && !doubted.includes(column),
  );
  const highest = Math.max(0, ...withRole(read, 'game').map(({ numbers }) => numbers[0] ?? 0));
  // A lone score becomes the first game, and a lone total their series.
  const games = read.length === 1 && read[0]?.role === 'score' ? [...read, ...doubted] : doubted;
  const isAlone = games.length === 1 && read.length === 0;
  return Object.fromEntries(
    games.map(({ name }, at) => [name, isAlone ? 'score' : `Game ${highest + at + 1}`]),
  );
}

/** With no column of names, headings may be the bowlers. */
function asBowlers(doubted: readonly LabelledColumn[], { names }: Panel): Answer[] {
  const players = [
    ...new Set(
      doubted.map(({ role, heading, label }) =>
        role === 'game' ? (label.section ?? '') : heading,
      ),
    ),
  ];
  if (names.length > 0 || !players.every((name) => /^\p{L}/u.test(name))) return [];
  const quoted = listOf(players.map((name) => `"${name}"`));
  return [
    {
      label: `${quoted} ${players.length > 1 ? 'are bowlers' : 'is a bowler'}`,
      options: { players },
    },
  ];
}

function questionAbout(
  { column, holds }: Unread,
  doubted: readonly LabelledColumn[],
  panel: Panel,
): Omit<Draft, 'place'> | undefined {
  const { name } = column;
  const shown = `the column "${name}"`;
  switch (holds) {
    case 'games': {
      const isOther = ([own]: [string, string]): boolean =>
        own !== name && doubted.some((one) => one.name === own);
      const columns = Object.fromEntries(
        Object.entries(asGames(doubted, panel)).filter((one) => !isOther(one)),
      );
      return {
        code: 'unknown-column',
        message: `does ${shown} hold games?`,
        hint: 'If so, head it as in "Game 3". If not, head it as what it is, such as Average.',
        answers: [
          ...asBowlers([column], panel),
          { label: 'it does', options: { columns } },
          ignoring(name),
        ],
      };
    }
    case 'bowlers':
      return {
        code: 'unknown-player',
        message: `does ${shown} say who bowled? No column is headed Player`,
        hint: "Give the bowlers' names under the heading Player.",
        answers: [columnIs(name, 'player', 'it does'), ignoring(name)],
      };
    case 'dates':
      return {
        code: 'unknown-column',
        message: `does ${shown} hold the dates of the games?`,
        hint: 'If so, head it Date.',
        answers: [columnIs(name, 'date', 'it does'), ignoring(name)],
      };
    case 'kinds of row':
      return {
        code: 'unknown-column',
        message: `is every row a game of its own? In ${shown}, some are marked as a handicap, a total, an average or a Baker game`,
        hint: 'Remove the rows that are no games.',
        answers: [columnIs(name, '', 'every row is')],
      };
    case 'other figures':
    case 'other names':
      return undefined;
  }
}

/** A reading to offer for a header that is not understood, where its first column of words is plainly the names. */
function offerFor(table: Table, panel: Panel, doubted: readonly LabelledColumn[]): Answer[] {
  const names = panel.columns.find(
    (column) =>
      panel.names.length === 0 &&
      column.role === 'unknown' &&
      mostly(cellsOf(table, column), (cell) => isWord(cell) && !/\d/.test(cell)),
  );
  if (doubted.length === 0 || withRole(doubted, 'ball', 'roll', 'frame').length > 0) return [];
  const dates = panel.columns.find(
    (column) =>
      panel.at.date === undefined &&
      column.role === 'unknown' &&
      mostly(cellsOf(table, column), isDate),
  );
  const columns = {
    ...(names && { [names.name]: 'player' }),
    ...(dates && { [dates.name]: 'date' }),
    ...asGames(doubted, panel),
  };
  const ignored = Object.fromEntries(doubted.map(({ name }) => [name, '']));
  return [
    ...(names ? [] : asBowlers(doubted, panel)),
    { label: 'read those as the games', options: { columns } },
    ...(panel.groups.length > 0 ? [{ label: 'ignore those', options: { columns: ignored } }] : []),
  ];
}

/** One question, which lists every column with a few of its values. `name` is that of the file or tab. */
export function headerQuestion(
  table: Table,
  panel: Panel,
  name: string,
  doubted: readonly LabelledColumn[] = [],
): Draft {
  const filled = panel.columns
    .map((column) => ({ column, cells: cellsOf(table, column) }))
    .filter(({ cells }) => cells.length > 0);
  const listed = filled.slice(0, MOST_COLUMNS_LISTED).map(({ column, cells }) => {
    const values = cells.slice(0, VALUES_LISTED).map((cell) => cell.slice(0, 20));
    return `"${clip(column.name)}" (${values.join(', ')})`;
  });
  const more = filled.length > listed.length ? [`${filled.length - listed.length} more`] : [];
  return {
    code: 'bad-header',
    message: `which columns hold the bowlers and their games? There are ${listOf([...listed, ...more])}`,
    hint: 'Head them as in "Player,Date,Score" or "Bowler,Game 1,Game 2". To keep your headings, name each with --column THEIRS=OURS.',
    answers: [
      ...offerFor(table, panel, doubted),
      { label: 'there are no games here', options: { notPlayers: [name] } },
    ],
    cause: table.header.cells.join(),
    place: table.header.placeOf(0, table.header.cells.length - 1),
  };
}

export function questionsAbout(
  table: Table,
  panel: Panel,
  unread: readonly Unread[],
  name: string,
): Draft[] {
  const doubted = unread.filter(({ holds }) => holds === 'games').map(({ column }) => column);
  if (doubted.length > MOST_ASKED_SINGLY) return [headerQuestion(table, panel, name, doubted)];
  const questions = unread.flatMap((one) => {
    const question = questionAbout(one, doubted, panel);
    return question
      ? { ...question, cause: one.column.name, place: table.header.placeOf(one.column.index) }
      : [];
  });
  if (
    questions.length === 0 ||
    (panel.groups.length > 0 && questions.length <= MOST_ASKED_SINGLY)
  ) {
    return questions;
  }
  return [headerQuestion(table, panel, name, doubted)];
}
