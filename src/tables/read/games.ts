import { CHECKED, parseAbsence } from '../../parse/notation/absences.js';
import { isEmptyCell } from '../../parse/notation/balls.js';
import { isErrorValue } from '../../parse/notation/labels.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { cellAt, type Row } from '../../parse/notation/row.js';
import { recordedIn, type WrittenGame, type WrittenResult } from '../../parse/settle/written.js';
import { seriesQuestion } from '../checks/series.js';
import type { BallsPlan, Group } from '../plan/groups.js';
import type { Panel } from '../plan/plan.js';
import { holdsNothing, isGameSized } from '../words/cells.js';
import { ballsIn, type Bowled } from './balls.js';

/** The games of one group in one row, as they are written. */
export interface Games {
  readonly games: WrittenGame[];
  /** Those such as "sick", which stand where a game would. */
  readonly words: string[];
}

const EXCUSE = /^(x|sick|ill|out|off|away|late|bye|sub)$/i;

/** Whether a word stands for a game not bowled. An unlisted word before a game may be an extra cell, so it does not. */
function isExcuse(cell: string, next: string): boolean {
  return (
    !/\d|^[x/ -]{2,}$/i.test(cell) &&
    !isErrorValue(cell) &&
    (EXCUSE.test(cell) || !isGameSized(next))
  );
}

function totalIn(
  row: Row,
  column: number | undefined,
  meansZero: boolean,
): WrittenResult | string | undefined {
  const text = cellAt(row, column);
  if (column === undefined || holdsNothing(text)) return undefined;
  const other =
    parseTotal(text) === undefined &&
    (parseAbsence(text) ?? (isExcuse(text, cellAt(row, column + 1)) && text));
  return other || { kind: 'total', text, place: () => row.placeOf(column), meansZero };
}

/** With no balls, the total beside them is the game. A lone dash in every cell crosses a row out. */
function ballsOrTotal(
  bowled: Bowled,
  plan: BallsPlan,
  total: number | undefined,
): WrittenResult | string | undefined {
  const { row } = bowled;
  const cells = plan.frames.flat().map((column) => cellAt(row, column));
  const isStruckOut = cells.every((cell) => cell.length === 1 && holdsNothing(cell));
  const filled = cells.filter((cell) => !isEmptyCell(cell));
  if (isStruckOut || filled.length === 0) return totalIn(row, total, false);
  const absence = filled.every((cell) => cell === filled[0]) && parseAbsence(filled[0] ?? '');
  const isTotal = plan.kind === 'marks' && isGameSized(filled[0] ?? '');
  if (absence || isTotal) {
    return totalIn(
      row,
      plan.frames.flat().find((column) => cellAt(row, column) !== ''),
      false,
    );
  }
  return {
    kind: 'balls',
    balls: ballsIn(bowled, plan),
    recorded: recordedIn(row, plan.runningTotals, total),
  };
}

export function gamesIn(bowled: Bowled, { at }: Panel, group: Group): Games {
  const { row, name } = bowled;
  // "checked" says that the row is right as it is typed, whatever its series says, and even with a 0.
  const isChecked = at.status !== undefined && CHECKED.test(cellAt(row, at.status));
  const games: WrittenGame[] = [];
  const words: string[] = [];
  for (const plan of group.games) {
    const result =
      plan.kind === 'total'
        ? totalIn(row, plan.column, isChecked)
        : ballsOrTotal(bowled, plan, group.sums[0]);
    if (typeof result === 'string') words.push(result);
    else if (result) {
      games.push({ result, number: plan.kind === 'total' ? plan.number : undefined });
    }
  }
  const hasSeries = group.sums.length > 0 && group.games[0]?.kind === 'total' && !isChecked;
  const question =
    hasSeries && seriesQuestion(row, name, group, games, parseTotal(cellAt(row, at.handicap)) ?? 0);
  return {
    games: question ? games.map((game) => ({ ...game, diagnostics: [question] })) : games,
    words,
  };
}
