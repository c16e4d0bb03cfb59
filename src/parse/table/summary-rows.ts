import { nameKey, tidyName } from '../../common/names.js';
import { isSummaryLabel, labelOf } from '../judge/labels.js';
import { given, type RowFigures } from '../judge/rows-above.js';
import { leftOutAs, type RowKind, SCORES, Summaries } from '../judge/summaries.js';
import { parseTotal, startsWithDigit } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import { wholeTotal } from '../notation/tokens.js';
import type { Cards } from '../settle/cards.js';
import type { WrittenGame } from '../settle/written.js';
import { isKnown } from '../time/occasion.js';
import type { Fit } from './layouts/fit.js';
import type { Layout } from './layouts/layout.js';
import type { Occasions } from './when.js';
import type { Names } from './who.js';

const SUMMARY_OCCASION = /^(totals?|series|averages?|avg|best|high|low|max|min)\W*$/i;

const MOST_NAMES = 1000;
const FRACTION = /^\d+[.,]\d+$/;

function isLabel(cell: string): boolean {
  return SUMMARY_OCCASION.test(cell) || isSummaryLabel(cell);
}

/** Keeps a table's totals, averages and handicaps out of its games. */
export class SummaryRows {
  private readonly summaries: Summaries;
  private readonly layout: Layout;
  private readonly gameColumn: number | undefined;
  private readonly whenColumns: readonly number[];
  /** Whose row the last was, if it was labelled scratch. */
  private scratchOf: string | undefined;
  private isNumbered: boolean = false;
  private footer: string | undefined;
  /** How many games each name's last row of the night had. */
  private readonly gamesBy: Map<string, number> = new Map();
  /** Of the last row that was scored. */
  private above: { readonly name: string; readonly team: string | undefined } | undefined;

  constructor(
    { layout, header }: Fit,
    private readonly names: Names,
    private readonly occasions: Occasions,
    private readonly cards: Cards,
    /** Above the table, where it may be the team's name. */
    private readonly title: string | undefined,
  ) {
    this.summaries = new Summaries(cards);
    this.layout = layout;
    this.gameColumn = header.find('game number');
    this.whenColumns = [occasions.date, occasions.week, this.gameColumn].filter(
      (column) => column !== undefined,
    );
  }

  /** `title` stands among the rows, and names no other night. */
  endGroup(title?: string): void {
    this.summaries.endGroup();
    this.footer = title;
  }

  /** For a row with no name and a date or game of its own: the name on the row above. */
  nameAbove(row: Row): string | undefined {
    const isOwn =
      this.occasions.isNewIn(row) || parseTotal(cellAt(row, this.gameColumn)) !== undefined;
    return (
      (this.names.hasColumn && isOwn && !this.labelBeside(row, '') && this.above?.name) || undefined
    );
  }

  /** Returns whether the row is to be scored. */
  admit(
    row: Row,
    player: string,
    team: string | undefined,
    games: readonly WrittenGame[],
  ): boolean {
    const figures: RowFigures = this.layout.games.map(({ column, number }) => {
      const cell = cellAt(row, column);
      const total =
        parseTotal(cell) ?? (FRACTION.test(cell) ? Number(cell.replace(',', '.')) : undefined);
      const result =
        total === undefined ? games.find((game) => game.number === number)?.result : undefined;
      return result?.kind === 'not-bowled' ? result.standIn : total;
    });
    const isTeam = !this.names.hasColumn && team !== undefined;
    const name = isTeam ? team : player;
    const label = this.labelBeside(row, name);
    const words = label ?? (games[0]?.result.kind === 'total' && this.wordsBeside(row, figures));
    if (!label && words && !this.summaries.askOfWords(words, row)) return false;
    if (!label && this.isFooter(row, name, figures)) {
      if (!this.summaries.askOfWords(this.footer ?? '', row, 'under')) return false;
    }
    const kind =
      label && games[0]?.result.kind !== 'balls'
        ? leftOutAs('label')
        : this.kindOf(row, name, team, figures, games);
    this.scratchOf = row.cells.some((cell) => cell.length === 7 && /scratch/i.test(cell))
      ? name
      : undefined;
    if (kind.kind === 'scores') {
      if (
        this.occasions.isNewIn(row) ||
        (!isTeam && (team ?? this.above?.team) !== this.above?.team)
      ) {
        this.summaries.endGroup();
      }
      this.above = { name, team: team ?? this.above?.team };
    }
    return this.summaries.admit(kind, figures, (kind.kind === 'left-out' && label) || name, row);
  }

  /** "Goal" or "Entering avg", where the rows above have dates or numbers. Beside a name, "Playoffs" is a night. */
  private wordsBeside(row: Row, figures: RowFigures): string | undefined {
    const cell = cellAt(row, this.whenColumns[0]);
    if (startsWithDigit(cell) || /\d/.test(cell)) this.isNumbered = true;
    else if (cell && this.isNumbered && given(figures).length === 1) {
      return !this.names.hasColumn || labelOf(cell) ? tidyName(cell) : undefined;
    }
    return undefined;
  }

  /** Under a title such as "Bowler of the week", the night's bowlers come again with fewer figures. */
  private isFooter(row: Row, name: string, figures: RowFigures): boolean {
    if (figures.length < 2) return false;
    const [games, { gamesBy }] = [given(figures).length, this];
    if (this.occasions.isNewIn(row) || gamesBy.size > MOST_NAMES) gamesBy.clear();
    if (this.footer && games > 0 && games < (gamesBy.get(name) ?? 0)) return true;
    gamesBy.set(name, games);
    return false;
  }

  /** "Best" or "Series" may stand where a date or a game's number does and, without a name, in any cell. */
  private labelBeside(row: Row, name: string): string | undefined {
    for (const column of this.whenColumns) {
      const cell = cellAt(row, column);
      if (!startsWithDigit(cell) && isLabel(cell) && !/\d/.test(cell)) return cell;
    }
    const inAnyCell = name === '' ? row.cells.find(isLabel) : undefined;
    const { whole } = row;
    if (inAnyCell !== undefined || !whole || this.names.team) return inAnyCell;
    // Under players across, it may stand in any column that is nobody's.
    return isKnown(this.occasions.writtenIn(row)) || whole.includes(name)
      ? undefined
      : whole.find((cell) => /^(totals?|averages?|avg)$/i.test(cell));
  }

  private kindOf(
    row: Row,
    name: string,
    team: string | undefined,
    figures: RowFigures,
    games: readonly WrittenGame[],
  ): RowKind {
    const result = games[0]?.result;
    if (this.repeatsWithHandicap(row, name)) return leftOutAs('with-handicap');
    if (this.cards.source.isPlayer(name)) return SCORES;
    // A summary may have sums or averages under the balls, but never a game.
    if (result?.kind === 'balls') {
      const label = labelOf(name);
      const isLabelled =
        name === '' ? this.labelBeside(row, name) : label && /summary|total/.test(label.kind);
      return isLabelled && wholeTotal(this.cards.source.scoring, result.balls.frames) === undefined
        ? leftOutAs('label')
        : SCORES;
    }
    const { summaries, names } = this;
    const theirTeam = nameKey(this.above?.team ?? this.title ?? '');
    if (name !== '') {
      const isAbsent = games.some((game) => game.result.kind === 'not-bowled');
      if (isAbsent && !isSummaryLabel(name)) return SCORES;
      const isTeam = !names.hasColumn && team !== undefined;
      return summaries.kindOfNamed(name, figures, isTeam, !isTeam && nameKey(name) === theirTeam);
    }
    if (names.hasColumn || names.team !== undefined) {
      return summaries.kindOfNameless(figures, team !== undefined && nameKey(team) === theirTeam);
    }
    // In one person's log, only a row with nothing but figures can be a summary.
    if (row.cells.some((cell, at) => cell !== '' && !this.layout.figures.includes(at))) {
      return SCORES;
    }
    const kind = summaries.kindOfNameless(figures, false);
    const mayBeSummary =
      figures.length > 1 && summaries.above.statisticOf(figures, ['sum', 'mean'], 2);
    const hasFraction = figures.some((figure = 0) => figure % 1 > 0);
    return mayBeSummary || hasFraction ? kind : SCORES;
  }

  /** On one occasion, "Ann, Scratch, 150" and then "Ann, Handicap, 190" are one game. */
  private repeatsWithHandicap(row: Row, name: string): boolean {
    return (
      this.scratchOf === name &&
      !this.occasions.isNewIn(row) &&
      row.cells.some((cell) => /^(with |w\/ ?)?(handicap|hdcp|hcp)$/i.test(cell))
    );
  }
}
