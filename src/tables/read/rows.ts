import type { Draft } from '../../common/diagnostic.js';
import { absenceInName } from '../../parse/notation/absences.js';
import type { Roles } from '../../parse/notation/columns.js';
import { parseWeek } from '../../parse/notation/dates.js';
import { isSummary } from '../../parse/notation/labels.js';
import { neverFall, parseTotal } from '../../parse/notation/numbers.js';
import { cellAt, nameAt, type Row, textAt } from '../../parse/notation/row.js';
import { type ScoringNote, stated } from '../../parse/notation/scorings.js';
import { type Declared, isAmong } from '../../parse/settle/declared.js';
import type { ReasonCode } from '../../parse/settle/reasons.js';
import { NO_OCCASION } from '../../parse/time/occasion.js';
import { FRAMES, PERFECT_GAME } from '../../score/rules.js';
import { isWords, type Table } from '../plan/cut.js';
import { hasBalls, type Panel } from '../plan/plan.js';
import {
  filledCells,
  holdsNothing,
  isComment,
  isFigure,
  isGameSized,
  widthOf,
} from '../words/cells.js';
import { isDated, labelIn, labelsIn, together, within } from '../words/labels.js';
import { isCount } from '../words/listed.js';
import type { Context, Item } from './items.js';

const DITTO = /^["'“”〃^]+$/;
const KIND_OF_LEAGUE = /^(scratch|handicap|team)$/i;

/** One cell of text, or words that open with a date, a week or "Bowler:" outside their column. */
function isTitle(
  row: Row,
  played: readonly string[],
  { at, names }: Panel,
  above: Item | undefined,
): boolean {
  const [first = '', second] = filledCells(row);
  const column = row.cells.indexOf(first);
  if (second === undefined) {
    if (played.length > 0) return /\p{L}{3}/u.test(first);
    const isField = isDated(labelIn(first)) || first.includes(':');
    // Among a team's rows, a name alone is a bowler who has no scores.
    const isBowler = names.includes(column) && (above?.kind === 'entry' || !!absenceInName(first));
    return column === at.week
      ? parseWeek(first) === undefined
      : isField || !(isBowler || column === at.team);
  }
  if (first.endsWith(':')) return !played.some(isGameSized);
  return column !== at.date && column !== at.week && isDated(labelIn(first)) && isWords(row);
}

/** "Total" may stand where the date would, or anywhere in a row with no name or team. */
function summaryLabelIn(row: Row, name: string, { at }: Panel): string | undefined {
  const columns = [at.date, at.week, at['game number'], name === '' ? at.team : undefined];
  const cells =
    name === '' && at.team === undefined ? row.cells : columns.map((column) => cellAt(row, column));
  return cells.find((cell) => /^\D/.test(cell) && isSummary(cell) && !KIND_OF_LEAGUE.test(cell));
}

/** Why a row is left out, if it is: for its own words, or for figures that cannot be games. */
function whyNobodys(
  label: string,
  name: string,
  totals: readonly string[],
  declared: Declared,
): ReasonCode | undefined {
  if (isAmong(declared.notPlayers, name)) return 'declared';
  if (label !== name) return 'label';
  if (isAmong(declared.players, name)) return undefined;
  if (isSummary(name)) return 'label';
  const figures = totals
    .filter(isFigure)
    .map((cell) => parseTotal(cell) ?? Number(cell.replace(',', '.')));
  if (totals.length > 0 && isCount(name, figures)) return 'label';
  const isNoGame = (figure: number): boolean => figure > PERFECT_GAME || !Number.isInteger(figure);
  return figures.length > 1 && figures.every(isNoGame) ? 'no-game-figures' : undefined;
}

/** Rising figures with no name of their own, just under a game of balls. */
function isRunningTotals(
  row: Row,
  name: string,
  played: readonly string[],
  panel: Panel,
  above: Item | undefined,
): boolean {
  if (above?.kind !== 'entry' || !hasBalls(panel) || played.length < FRAMES / 2) return false;
  const isUnnamed =
    name === '' ||
    isSummary(name) ||
    /^score$/i.test(name) ||
    row.isMergedUp?.(panel.names[0] ?? 0) === true;
  const figures = played.map(parseTotal);
  // Without names, "81 81 81" may be a game of its own.
  return (
    isUnnamed &&
    neverFall(figures) &&
    (panel.names.length > 0 || figures.some((one = 0) => one > 99))
  );
}

export function contextUnder(header: Row): Context {
  return {
    titles: {},
    when: NO_OCCASION,
    team: '',
    lane: '',
    scoring: undefined,
    run: header,
    first: undefined,
  };
}

/** An empty cell takes the scoring above on the same night. On another night, that one is only a hint. */
function scoringIn(
  cell: string,
  above: ScoringNote | undefined,
  goesOn: boolean,
): ScoringNote | undefined {
  if (cell !== '') return stated(cell);
  return above?.kind === 'stated' && !goesOn
    ? { kind: 'mentioned', scoring: above.scoring }
    : above;
}

/** A date or week holds until the next. So do a team and a lane, within one night. */
export function carriedDown(context: Context, row: Row, at: Roles): Context {
  const weekCell = cellAt(row, at.week);
  const week = weekCell === '' ? undefined : parseWeek(weekCell);
  // A week may be "Playoffs" or "3/5/2026", which is an occasion all the same.
  const date = textAt(row, at.date) || (week === undefined && weekCell) || undefined;
  const { when } = context;
  const isNewNight = (date ?? when.date) !== when.date || (week ?? when.week) !== when.week;
  const team = at.team === undefined ? '' : nameAt(row, [at.team]);
  const lane = cellAt(row, at.lane);
  const isSameTeam =
    !isNewNight &&
    (team || context.team) === context.team &&
    (lane || context.lane) === context.lane;
  if (isSameTeam && at.scoring === undefined) return context;
  const takesNight = isDated(when) && date === undefined && week === undefined;
  return {
    ...context,
    ...(isNewNight && { when: { date, week }, run: row, first: row }),
    ...(!isSameTeam && { team, lane }),
    scoring: scoringIn(cellAt(row, at.scoring), context.scoring, takesNight),
  };
}

function underTitle(context: Context, row: Row, above: Item | undefined): Context {
  const label = labelsIn(row).reduce(together, {});
  // The lines of one title add up. A later title starts afresh.
  const isAdded =
    above?.kind === 'title' &&
    above.row === context.run &&
    isDated(labelsIn(above.row).reduce(together, {}));
  const titles = (isAdded ? together : within)(context.titles, label);
  const run = isComment(row) && !isDated(label) ? context.run : row;
  return {
    ...context,
    titles,
    run,
    ...(isDated(label) && { when: NO_OCCASION, team: '', lane: '', first: undefined }),
  };
}

/** Goes down one panel. What a row is depends on nothing below it. `errors` are for the rows that are damaged. */
export function itemsOf(
  table: Table,
  panel: Panel,
  declared: Declared,
  errors: ReadonlyMap<Row, Draft>,
): Item[] {
  const items: Item[] = [];
  let context = contextUnder(table.header);
  const itemOf = (row: Row, above: Item | undefined): Item => {
    const error = errors.get(row);
    if (error) return { kind: 'refused', error };
    if (widthOf(row) === 0) return { kind: 'blank' };
    const played = panel.played
      .map((column) => cellAt(row, column))
      .filter((cell) => !holdsNothing(cell));
    if (isComment(row) || isTitle(row, played, panel, above)) {
      context = underTitle(context, row, above);
      return { kind: 'title', row };
    }
    const name = nameAt(row, panel.names).replace(DITTO, '');
    if (isRunningTotals(row, name, played, panel, above)) return { kind: 'running totals', row };
    const label = summaryLabelIn(row, name, panel) ?? name;
    const reason = whyNobodys(label, name, hasBalls(panel) ? [] : played, declared);
    if (label === name) context = carriedDown(context, row, panel.at);
    if (!reason) return { kind: 'entry', row, panel, name, context };
    context = { ...context, run: row };
    return { kind: 'left out', row, panel, name: label, context, reason };
  };
  for (const row of table.rows) items.push(itemOf(row, items.at(-1)));
  return items;
}
