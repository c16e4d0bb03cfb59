import type { ColumnChoices } from '../../common/diagnostic.js';
import { groupBy, sumOf } from '../../common/groups.js';
import { tidyName } from '../../common/names.js';
import { byColumns, columnFlags } from '../../common/remedies.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { countsUp, holdsDates, holdsTotals, isAnyTotal } from '../guesses/columns.js';
import { leaveOut } from '../guesses/leave-out.js';
import type { Column, Header } from '../notation/header.js';
import { bakerNumberIn } from '../notation/headings.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import type { Cards } from '../settle/cards.js';
import { usedColumns } from './describe.js';
import type { Panel } from './panels.js';
import { asGames } from './suggest.js';
import type { Table } from './table.js';

/** So many cells of a column are enough to judge it by. */
const SAMPLE_CELLS = 50;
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

/** Watches the columns that a table is not read from, and at its end accounts for each that has figures. */
export class UnreadColumns {
  private readonly unread: (readonly [Column, Sample[]])[];
  private readonly gameColumns: Column[];
  private readonly series: number | undefined;

  constructor(
    private readonly headerRow: Row,
    header: Header,
    private readonly panels: readonly (Panel & { readonly table: Table })[],
    private readonly cards: Cards,
  ) {
    const used = new Set(
      panels.flatMap(({ table, origin }) => usedColumns(table).map(({ index }) => origin(index))),
    );
    const games = new Set(
      panels.flatMap(({ fit, origin }) =>
        fit.layout.games.map(({ column = -1 }) => origin(column)),
      ),
    );
    this.gameColumns = header.columns.filter(({ index }) => games.has(index));
    const series = header.find('series') ?? header.total;
    this.series = panels.length === 1 && !games.has(series) ? series : undefined;
    this.unread = header.columns
      .filter(
        ({ index, isDeclared, role }) =>
          !used.has(index) && !(isDeclared && role !== 'game') && !/\bid$/.test(role),
      )
      .filter(({ heading }) => !(cards.source.wantsRows && bakerNumberIn(heading)))
      .map((column) => [column, []]);
  }

  /** For a row that had games. */
  watch(row: Row): void {
    for (const [{ index }, samples] of this.unread) {
      const cell = samples.length < SAMPLE_CELLS ? cellAt(row, index) : '';
      if (cell === '') continue;
      const games = this.gameColumns.flatMap(
        (column) => parseTotal(cellAt(row, column.index)) ?? [],
      );
      const [first] = this.panels;
      const isSummed =
        this.series !== undefined && parseTotal(cellAt(row, this.series)) === sumOf(games);
      samples.push({
        cell,
        games,
        isSummed,
        name: first?.table.names.playerIn(first.of(row)) ?? '',
      });
    }
  }

  end(): void {
    const { cards, headerRow, panels } = this;
    const likeGames: Column[] = [];
    const hasBalls = panels.some(({ fit }) => fit.layout.frames ?? fit.header.has('marks'));
    let isDated = panels.some(({ table }) => table.hasOccasion);
    for (const [column, samples] of this.unread) {
      const { role, index, heading } = column;
      const cells = samples.map(({ cell }) => cell);
      const subject = {
        kind: 'column',
        name: tidyName(heading),
        place: headerRow.placeOf(index),
      } as const;
      const isLikeGames = panels[0]?.isPlayer
        ? holdsTotals(cells)
        : !hasBalls && holdsGames(samples);
      if (!isDated && holdsDates(cells)) {
        isDated = true;
        const message = `the column "${subject.name}" is full of dates, but it was not read, so the games have none`;
        const asDate: ColumnChoices = [[heading, 'date']];
        const remedy = byColumns(
          asDate,
          `Add ${columnFlags(asDate)}, or ${columnFlags([[heading, '']])} to ignore it.`,
        );
        cards.hold([{ code: 'bad-date', message, ...remedy, place: subject.place }]);
      } else if (isLikeGames && /^(unknown|frame|game)$/.test(role)) {
        likeGames.push(column);
        leaveOut(cards, 'like-games', { ...subject, columns: this.remedyFor(likeGames) });
      } else if (
        cells.some(isAnyFigure) &&
        !isNumbering(column, cells, isLikeGames || panels[0]?.isPlayer === true)
      ) {
        leaveOut(cards, 'other-figures', {
          ...subject,
          name: subject.name || `column ${index + 1}`,
        });
      }
    }
  }

  /** The choices that would make games of these columns, where any can. */
  private remedyFor(added: readonly Column[]): ColumnChoices {
    const { gameColumns, panels } = this;
    const { heading = '' } = added.at(-1) ?? {};
    if (panels.length > 1 || heading === '') return [];
    const numbers = panels[0]?.fit.layout.games.flatMap(({ number }) => number ?? []) ?? [];
    if (numbers.length === 0) return asGames([...gameColumns, ...added]);
    return [[heading, `Game ${Math.max(...numbers) + added.length}`]];
  }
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
