import { type Answer, columnIs, ignoring } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { groupBy, sumOf } from '../../common/groups.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { countsUp, holdsDates, holdsTotals, isAnyTotal } from '../judge/columns.js';
import { isSummaryLabel } from '../judge/labels.js';
import type { Subject } from '../judge/leave-out.js';
import { type Column, Header } from '../notation/header.js';
import { bakerNumberIn } from '../notation/headings.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import { isKnown } from '../time/occasion.js';
import type { Setting } from './blocks.js';
import { usedColumns } from './describe.js';
import type { Panel } from './panels.js';
import { asGames, namerOf, withValues } from './suggest.js';
import { Occasions } from './when.js';
import { Names } from './who.js';

/** A figure could be one more game if it is between these multiples of the row's mean game. */
const [LOWEST_SHARE, HIGHEST_SHARE] = [0.55, 1.8];

/** A cell of a column that is not read, with whose row it is in and the games beside it. */
interface Sample {
  readonly cell: string;
  readonly name: string;
  readonly games: readonly number[];
  /** Whether the row's own series is the sum of those games, and so of no other. */
  readonly isSummed: boolean;
}

function isLikeGame({ cell, games }: Sample): boolean {
  const share = ((parseTotal(cell) ?? 0) * games.length) / sumOf(games);
  return isAnyTotal(cell) && share >= LOWEST_SHARE && share <= HIGHEST_SHARE;
}

function isSumOrMean({ cell, games }: Sample): boolean {
  const [figure, sum] = [Number(cell), sumOf(games)];
  return games.length > 1 && (figure === sum || Math.abs(figure - sum / games.length) < 1);
}

/** Games vary. A figure that stays with its bowler from row to row is an average, or the like. */
function holdsGames(samples: readonly Sample[]): boolean {
  const repeated = [...groupBy(samples, ({ name }) => name).values()].filter(
    ({ length }) => length > 1,
  );
  const isSteady =
    repeated.length > 0 && repeated.every((own) => own.every(({ cell }) => cell === own[0].cell));
  if (samples.filter(({ isSummed }) => isSummed).length * 2 > samples.length) return false;
  const isWorkedOut =
    samples.length > 1 && samples.filter(isSumOrMean).length * 3 > samples.length * 2;
  return samples.filter(isLikeGame).length * 2 > samples.length && !isSteady && !isWorkedOut;
}

/** What some rows show of the columns that a table is not read from. */
interface Verdict {
  readonly questions: Draft[];
  /** Those with figures that are no games, for the closing note. */
  readonly others: Subject[];
  /** Those with nothing in them so far. */
  readonly empty: Column[];
}

export interface UnreadColumns {
  judge(rows: readonly Row[], only?: readonly Column[]): Verdict;
}

/** A column that could hold games is known, declared or asked about. */
export function unreadColumnsOf(
  headerRow: Row,
  panels: readonly Panel[],
  setting: Setting,
): UnreadColumns {
  const { renames } = setting;
  const first = panels[0] as Panel;
  const header =
    panels.length === 1 ? first.fit.header : new Header(renames.lettered(headerRow.cells), renames);
  const nameOf = namerOf(header, renames);
  const used = new Set(
    panels.flatMap(({ fit, origin }) => usedColumns(fit).map(({ index }) => origin(index))),
  );
  const games = new Set(
    panels.flatMap(({ fit, origin }) => fit.layout.games.map(({ column = -1 }) => origin(column))),
  );
  const gameColumns = header.columns.filter(({ index }) => games.has(index));
  const series = header.find('series') ?? header.total;
  const unread = header.columns.filter(
    ({ index, isDeclared, role }) =>
      !used.has(index) && !(isDeclared && role !== 'game') && !/\bid$/.test(role),
  );
  const names = new Names(first.fit.header);
  const hasBalls = first.fit.layout.frames !== undefined || first.fit.header.has('marks');

  const samplesOf = ({ index }: Column, rows: readonly Row[]): Sample[] =>
    rows.flatMap((row) => {
      const [cell, name] = [cellAt(row, index), names.playerIn(first.of(row))];
      if (cell === '' || isSummaryLabel(name)) return [];
      const own = gameColumns.flatMap((column) => parseTotal(cellAt(row, column.index)) ?? []);
      const isSummed =
        panels.length === 1 && !games.has(series) && parseTotal(cellAt(row, series)) === sumOf(own);
      return { cell, name, games: own, isSummed };
    });

  /** `asked` are the columns asked about so far, with this one last. */
  const asGame = (column: Column, asked: readonly Column[]): Answer[] => {
    const numbers = first.fit.layout.games.flatMap(({ number }) => number ?? []);
    if (panels.length > 1) return [];
    const columns =
      numbers.length === 0
        ? asGames([...gameColumns, ...asked], nameOf)
        : { [nameOf(column)]: `Game ${Math.max(...numbers) + asked.length}` };
    return [{ label: 'it is one more game', options: { columns } }];
  };

  return {
    judge(rows, only = unread) {
      const verdict: Verdict = { questions: [], others: [], empty: [] };
      const asked: Column[] = [];
      let isDated =
        setting.isDated ||
        only !== unread ||
        rows.some((row) => isKnown(new Occasions(first.fit.header).writtenIn(first.of(row))));
      for (const column of only) {
        const samples = samplesOf(column, rows);
        const cells = samples.map(({ cell }) => cell);
        const [name, place] = [nameOf(column), headerRow.placeOf(column.index)];
        const ask = (what: string, hint: string, answers: Answer[]): void => {
          const message = `does ${withValues(column, rows)} hold ${what}?`;
          verdict.questions.push({
            code: 'unknown-column',
            message,
            hint,
            answers: [...answers, ignoring(name)],
            cause: name,
            place,
          });
        };
        const isLikeGames = first.isPlayer ? holdsTotals(cells) : !hasBalls && holdsGames(samples);
        if (cells.length === 0) verdict.empty.push(column);
        else if (!isDated && !first.fit.header.isExport && holdsDates(cells)) {
          isDated = true;
          ask("the games' dates", 'If so, head it Date.', [columnIs(name, 'date', 'it does')]);
        } else if (
          isLikeGames &&
          /^(unknown|frame|game)$/.test(column.role) &&
          !bakerNumberIn(column.heading)
        ) {
          asked.push(column);
          ask('games', 'If so, head it as the other games are headed.', asGame(column, asked));
        } else if (
          cells.some(isAnyFigure) &&
          !isNumbering(column, cells, isLikeGames || first.isPlayer === true)
        ) {
          verdict.others.push({ kind: 'column', name, place });
        }
      }
      return verdict;
    },
  };
}

function isAnyFigure(cell: string): boolean {
  return (parseTotal(cell) ?? Infinity) <= PERFECT_GAME;
}

/** Row numbers and lanes only name things. */
function isNumbering(
  { role, index }: Column,
  cells: readonly string[],
  mayBePlayer: boolean,
): boolean {
  return role === 'lane' ? !mayBePlayer : index < 2 && countsUp(cells) && Number(cells[0]) <= 1;
}
