import type { Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { summaryLabel } from '../guesses/labels.js';
import { passOver } from '../guesses/other-lines.js';
import { placeIn } from '../notation/lines.js';
import { LOW_GAME, parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import { wholeTotal } from '../notation/tokens.js';
import type { Cards } from '../settle/cards.js';
import type { WrittenGame } from '../settle/written.js';
import type { Fit } from './layouts/fit.js';
import type { Layout } from './layouts/layout.js';
import type { Occasions } from './when.js';
import type { Names } from './who.js';

/** A row's figure for each game. */
type Figures = readonly (number | undefined)[];

/** `doubtful` rows are scored and `likely` ones are not; both get a warning. */
type RowKind = 'player' | 'doubtful' | 'likely' | 'summary';

const ROWS_REMEMBERED = 200;
const SUMMARY_OCCASION = /^(totals?|series|averages?|avg|best|high|low|max|min)\W*$/i;

/** Tells a row that sums up others from a bowler's, by its whole label or by its arithmetic. */
class Summaries {
  private rows: Figures[] = [];
  /** How many of the latest rows have no summary among them. */
  private group: number = 0;
  private isGroupEnded: boolean = false;

  /** `name` is `""` for a row with none. */
  judge(name: string, figures: Figures, isTeam: boolean): RowKind {
    const label = name === '' ? undefined : summaryLabel(name);
    if (label === 'certain') return 'summary';
    const isSum = this.isSumOfLatest(figures);
    const given =
      label || isSum || name === '' ? figures.filter((figure) => figure !== undefined) : [];
    const isNoGame = given.every((figure) => figure > PERFECT_GAME);
    if (name !== '' && !label) {
      if (!isSum) return 'player';
      if (this.isSurelySum(figures)) return 'summary';
      // One total can equal a sum by chance, so it is doubted only beside a name like a team's: "Hawks".
      return /s$|\b(team|the)\b/i.test(name) && !isTeam ? 'doubtful' : 'player';
    }
    if (label === 'name') {
      const isSmall = given.every((figure) => figure < LOW_GAME);
      return isSmall || (this.group > 1 && given.length > 1 && this.isFigureOfGroup(figures))
        ? 'summary'
        : 'player';
    }
    if (isNoGame || isSum || (!(isTeam && label === 'possible') && this.isFigureOfGroup(figures))) {
      return 'summary';
    }
    if (label !== 'possible') return 'likely';
    return isTeam ? 'player' : 'doubtful';
  }

  /** One total that a game could make may equal a sum by chance. */
  isSurelySum(figures: Figures): boolean {
    const given = figures.filter((figure) => figure !== undefined);
    const isBeyondChance = given.length > 1 || given.every((figure) => figure > PERFECT_GAME);
    return isBeyondChance && this.isSumOfLatest(figures);
  }

  addPlayer(figures: Figures): void {
    this.group = this.isGroupEnded ? 1 : Math.min(this.group + 1, ROWS_REMEMBERED);
    this.isGroupEnded = false;
    if (this.rows.push(figures) > 2 * ROWS_REMEMBERED) {
      this.rows = this.rows.slice(-ROWS_REMEMBERED);
    }
  }

  endGroup(): void {
    this.isGroupEnded = true;
  }

  /** Whether each figure is the sum of the same two or more rows just above. */
  private isSumOfLatest(figures: Figures): boolean {
    const lead = figures.findIndex(Boolean);
    const wanted = figures[lead] ?? 0;
    let [sum, first] = [0, this.rows.length];
    while (sum < wanted && first > 0) sum += this.rows[--first]?.[lead] ?? 0;
    if (wanted === 0 || sum !== wanted || this.rows.length - first < 2) return false;
    const rows = this.rows.slice(first);
    return figures.every((figure, game) => (figure ?? 0) === sumOf(rows.map((row) => row[game])));
  }

  /** Whether the figures are the sum, mean, best or worst of the latest group, or of all the rows. */
  private isFigureOfGroup(figures: Figures): boolean {
    const tests: ((column: number[], figure: number) => boolean)[] = [
      (column, figure) => figure === sumOf(column),
      (column, figure) => Math.abs(figure - sumOf(column) / column.length) < 1,
      (column, figure) => figures.length > 1 && figure === Math.max(...column),
      (column, figure) => figures.length > 1 && figure === Math.min(...column),
    ];
    return [this.rows.slice(this.rows.length - this.group), this.rows].some((rows) =>
      tests.some((test) =>
        figures.every(
          (figure, game) =>
            figure === undefined ||
            test(
              rows.flatMap((row) => row[game] ?? []),
              figure,
            ),
        ),
      ),
    );
  }
}

function summaryWarning(name: string, kind: RowKind, row: Row): Draft {
  const place = placeIn(row);
  if (name === '') {
    const message = 'this row has no player, so it was taken for a summary and not scored';
    return {
      code: 'nameless-row',
      message,
      hint: 'Fill in the name, or write Total there.',
      place,
    };
  }
  return {
    code: 'possible-summary',
    message: `"${name}" may be a player or a summary; it was ${kind === 'likely' ? 'not scored' : 'scored as a player'}`,
    hint: 'Label a summary "Total" or "Average" alone, and head a column of teams "Team".',
    place,
  };
}

/** Keeps a table's totals, averages and handicaps out of its games. */
export class SummaryRows {
  private readonly summaries: Summaries = new Summaries();
  private readonly layout: Layout;
  private readonly gameColumn: number | undefined;
  /** Names that have been warned of. */
  private readonly doubted: Set<string> = new Set();
  /** Whose row the last was, if it was labelled scratch. */
  private scratchOf: string | undefined;

  constructor(
    { layout, header }: Fit,
    private readonly names: Names,
    private readonly occasions: Occasions,
    private readonly cards: Cards,
  ) {
    this.layout = layout;
    this.gameColumn = header.find('game number');
  }

  endGroup(): void {
    this.summaries.endGroup();
  }

  /** Whether the row is left unscored. It says so, unless the row is shown to be a summary. */
  passesOver(
    row: Row,
    player: string,
    team: string | undefined,
    games: readonly WrittenGame[],
  ): boolean {
    const { cards, summaries } = this;
    const figures: Figures = this.layout.games.map(({ column, number }) => {
      const total = parseTotal(cellAt(row, column));
      const result =
        total === undefined ? games.find((game) => game.number === number)?.result : undefined;
      return result?.kind === 'not-bowled' ? result.standIn : total;
    });
    const isTeam = this.names.choices.length === 0 && team !== undefined;
    const name = isTeam ? team : player;
    const kind = this.judge(row, name, isTeam, figures, games);
    if (kind === 'player' || kind === 'doubtful') summaries.addPlayer(figures);
    else summaries.endGroup();
    if (kind === 'summary') passOver(cards, row, 'a summary');
    else if (kind === 'likely') cards.leaveOut(summaryWarning(name, kind, row));
    else if (kind === 'doubtful' && !this.doubted.has(name)) {
      this.doubted.add(name);
      cards.hold([summaryWarning(name, kind, row)]);
    }
    return kind === 'summary' || kind === 'likely';
  }

  private judge(
    row: Row,
    name: string,
    isTeam: boolean,
    figures: Figures,
    games: readonly WrittenGame[],
  ): RowKind {
    const result = games[0]?.result;
    // Without a name, the label may be in any cell.
    const isLabelled = (name === '' ? row.cells : [name]).some(
      (cell) => summaryLabel(cell) === 'certain',
    );
    // A summary may have sums or averages under the balls, but never a game.
    if (result?.kind === 'balls') {
      const isSummary = isLabelled || (name !== '' && summaryLabel(name) === 'sum');
      return isSummary && wholeTotal(result.balls.frames) === undefined ? 'summary' : 'player';
    }
    // "Best" or "Series" may stand where a date or a game's number does.
    const isForNoOccasion = [this.occasions.date, this.occasions.week, this.gameColumn].some(
      (column) => SUMMARY_OCCASION.test(cellAt(row, column)),
    );
    if (isLabelled || isForNoOccasion || this.repeatsWithHandicap(row, name)) return 'summary';
    if (name !== '') {
      return games.some((game) => game.result.kind === 'not-bowled')
        ? 'player'
        : this.summaries.judge(name, figures, isTeam);
    }
    if (this.names.choices.length === 0 && this.names.team === undefined) {
      // In one person's log, only a row with nothing but figures can be a summary.
      const hasOnlyFigures = row.cells.every(
        (cell, at) => cell === '' || this.layout.figures.includes(at),
      );
      const isSum = hasOnlyFigures && figures.length > 1 && this.summaries.isSurelySum(figures);
      return isSum ? 'summary' : 'player';
    }
    return this.occasions.isNewIn(row) ? 'likely' : this.summaries.judge(name, figures, false);
  }

  /** "Ann, Scratch, 150" and then "Ann, Handicap, 190" are one game. */
  private repeatsWithHandicap({ cells }: Row, name: string): boolean {
    const isRepeat =
      this.scratchOf === name &&
      cells.some((cell) => /^(with |w\/ ?)?(handicap|hdcp|hcp)$/i.test(cell));
    this.scratchOf = cells.some((cell) => cell.length === 7 && /scratch/i.test(cell))
      ? name
      : undefined;
    return isRepeat;
  }
}
