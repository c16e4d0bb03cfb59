import { groupBy } from '../../../common/groups.js';
import { gradebookColumns, VERDICT_COLUMNS } from '../../../grading/grades.js';
import { DEFAULT_RUBRIC } from '../../../grading/rubric.js';
import { PLAYER_COLUMNS, TEAM_COLUMNS } from '../../../league/reports/tables.js';
import { exportColumns } from '../../../render/export.js';
import { rowSeal } from '../../../render/seal.js';
import { ABSENCES } from '../../../score/game.js';
import { replay } from '../../../score/replay.js';
import { ballNumbers, FRAME_NUMBERS, type ScoringName } from '../../../score/rules.js';
import { scoringOf } from '../../../score/scorings.js';
import { STANDINGS_COLUMNS } from '../../../standings/columns.js';
import { GAME_COLUMNS } from '../../../standings/player-report.js';

/** A row's cell under a heading. */
type Cells = (name: string) => string;

interface OwnTable {
  /** The header, as a pattern for its names joined by commas. */
  readonly header: string;
  readonly rowHolds: (cell: Cells, above: Cells | undefined, header: readonly string[]) => boolean;
  readonly allHold?: (rows: readonly Cells[]) => boolean;
}

/** Every other column holds figures. */
const WORDS =
  /^(source|date|player|status|marks|notes?|team|has_refused_player|scoring|part|lanes?|opponent|bowler|list|period|leader|case|result|reason|review|student|summary|id|check|late|group|game\d+)$/;
const FIGURE = /^(-?\d+([.,]\d+)?)?$/;
const STATUS = ['complete', 'unfinished', 'total-only', ...ABSENCES];

/** Columns are only ever added at the end, so any report has at least the `least` first. */
function namesOf(columns: readonly { name: string }[], least: number = columns.length): string {
  return columns
    .map(({ name }, at) => (at === 0 ? name : at < least ? `,${name}` : `(,${name})?`))
    .join('');
}

/** Whether these are the running totals of the balls. */
export function isScored(
  frames: readonly (readonly number[])[],
  scores: readonly unknown[],
  scoring: unknown,
): boolean {
  try {
    const player = replay('', frames, scoringOf((scoring || 'traditional') as ScoringName));
    return FRAME_NUMBERS.every(
      (frame) => (player.getScore(frame) ?? 0) === Number(scores[frame - 1] ?? 0),
    );
  } catch {
    return false;
  }
}

function isEntry(cell: Cells): boolean {
  return cell('source') !== '' && cell('game') !== '' && STATUS.includes(cell('status'));
}

/** Whether the row starts a count, or goes on with that of the row above in the same game. */
function isNext(name: string, cell: Cells, above: Cells | undefined): boolean {
  const isSameGame = above?.('source') === cell('source') && above('game') === cell('game');
  return Number(cell(name)) <= 1 || (isSameGame && Number(cell(name)) === Number(above(name)) + 1);
}

function isGameRow(cell: Cells, above: Cells | undefined): boolean {
  const frames = FRAME_NUMBERS.map((frame) =>
    ballNumbers(frame)
      .map((ball) => cell(`f${frame}b${ball}`))
      .filter(Boolean)
      .map(Number),
  ).filter((balls) => balls.length > 0);
  const scores = FRAME_NUMBERS.map((frame) => cell(`score${frame}`));
  return (
    isEntry(cell) &&
    isNext('position', cell, above) &&
    isScored(frames, scores, cell('scoring')) &&
    (cell('status') === 'total-only' || cell('total') === cell('score10'))
  );
}

/** A league may count an entering average for the first games. */
function hasGames(cell: Cells): boolean {
  return cell('games') !== '' && cell('pins') !== '';
}

/** Each team is there once a week, and its opponent's row names it back. */
function isWholeSchedule(rows: readonly Cells[]): boolean {
  return [...groupBy(rows, (cell) => cell('week')).values()].every((week) => {
    const opponents = new Map(week.map((cell) => [cell('team'), cell('opponent')]));
    return (
      opponents.size === week.length &&
      [...opponents].every(([team, other]) => other === 'bye' || opponents.get(other) === team)
    );
  });
}

const GRADEBOOK = gradebookColumns(DEFAULT_RUBRIC).map(({ name }) => name);
const CHECK = GRADEBOOK.indexOf('check');

const OWN_TABLES: readonly OwnTable[] = [
  {
    header: `${namesOf(GAME_COLUMNS)}(,group)?`,
    rowHolds: (cell, above) => cell('total') !== '' && cell('player') === (above ?? cell)('player'),
  },
  { header: namesOf(exportColumns({}), 39), rowHolds: isGameRow },
  { header: namesOf(exportColumns({ report: 'totals' })), rowHolds: isEntry },
  {
    header: namesOf(exportColumns({ report: 'frames' }), 11),
    rowHolds: (cell, above) => cell('game') !== '' && isNext('frame', cell, above),
  },
  {
    header: `${namesOf(STANDINGS_COLUMNS, 13)}(,group)?`,
    rowHolds: (cell) =>
      hasGames(cell) &&
      Math.floor(Number(cell('pins')) / Number(cell('games'))) === Number(cell('average')),
  },
  {
    header: `${namesOf(TEAM_COLUMNS)}(,part)?`,
    rowHolds: (cell) => cell('rank') !== '' && cell('total_pins') !== '',
  },
  { header: `${namesOf(PLAYER_COLUMNS)}(,game\\d+)*(,points)?`, rowHolds: hasGames },
  {
    header: 'week,date,lane,team,opponent(,game\\d+)*,total,points(,note)?',
    rowHolds: (cell) =>
      cell('week') !== '' &&
      cell('points') !== '' &&
      /^((forfeit( in( G\d+)+)?|bye|points set by hand|out of turn|typed figures)(, |$))*$/.test(
        cell('note'),
      ),
  },
  { header: 'week,date,lanes,team,opponent', rowHolds: (cell) => cell('week') !== '' },
  { header: 'list,period,leader,figure', rowHolds: (cell) => cell('figure') !== '' },
  {
    header: 'week,date,lane,team,opponent',
    rowHolds: (cell) => cell('week') !== '',
    allHold: isWholeSchedule,
  },
  {
    header: 'week,date,lane,team,bowler(,(game|baker)\\d+)+',
    rowHolds: (cell, above) =>
      cell('week') === (above ?? cell)('week') &&
      FRAME_NUMBERS.every((game) => cell(`game${game}`) + cell(`baker${game}`) === ''),
  },
  {
    header: namesOf(VERDICT_COLUMNS, 7),
    rowHolds: (cell) =>
      cell('result') === 'fail' ||
      (cell('result') === 'pass' && !cell('reason') && !cell('review')),
  },
  {
    header: GRADEBOOK.map((name, at) =>
      at > CHECK ? `(,${name})?` : at > 0 ? `,${name}` : name,
    ).join(''),
    rowHolds: (cell, _, header) => cell('check') === rowSeal(header.toSpliced(CHECK, 1).map(cell)),
  },
];

/** Whether the rows are one of bowl-card's tables, with no row, column or cell that it would not write. */
export function isOwnTable(rows: Iterable<readonly string[]>): boolean {
  let header: string[] | undefined;
  let table: OwnTable | undefined;
  let above: Cells | undefined;
  let columns = new Map<string, number>();
  let holdsWords: boolean[] = [];
  const kept: Cells[] = [];
  for (const row of rows) {
    if (!row.some(Boolean)) continue;
    if (!header) {
      const names = (header = row.slice(0, row.findLastIndex(Boolean) + 1));
      table = OWN_TABLES.find((own) => new RegExp(`^${own.header}$`).test(names.join()));
      columns = new Map(names.map((name, at) => [name, at]));
      // A case's game is its marks, and any other is a number.
      holdsWords = names.map(
        (name) => WORDS.test(name) || (name === 'game' && columns.has('case')),
      );
      continue;
    }
    const cell: Cells = (name) => row[columns.get(name) ?? -1] ?? '';
    const fits = (text: string, at: number): boolean =>
      at < holdsWords.length ? holdsWords[at] === true || FIGURE.test(text) : text === '';
    if (!table || !row.every(fits) || !table.rowHolds(cell, above, header)) return false;
    if (table.allHold) kept.push(cell);
    above = cell;
  }
  return table !== undefined && (table.allHold?.(kept) ?? true);
}
