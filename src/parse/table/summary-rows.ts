import { isSummaryLabel, labelOf } from '../guesses/labels.js';
import {
  isSurelySum,
  kindOfNamed,
  kindOfNameless,
  leftOutAs,
  type RowFigures,
  type RowKind,
  SCORES,
  Summaries,
} from '../guesses/summaries.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import { wholeTotal } from '../notation/tokens.js';
import type { Cards } from '../settle/cards.js';
import type { WrittenGame } from '../settle/written.js';
import type { Fit } from './layouts/fit.js';
import type { Layout } from './layouts/layout.js';
import type { Occasions } from './when.js';
import type { Names } from './who.js';

const SUMMARY_OCCASION = /^(totals?|series|averages?|avg|best|high|low|max|min)\W*$/i;

/** Keeps a table's totals, averages and handicaps out of its games. */
export class SummaryRows {
  private readonly summaries: Summaries;
  private readonly layout: Layout;
  private readonly gameColumn: number | undefined;
  /** Whose row the last was, if it was labelled scratch. */
  private scratchOf: string | undefined;

  constructor(
    { layout, header }: Fit,
    private readonly names: Names,
    private readonly occasions: Occasions,
    private readonly cards: Cards,
  ) {
    this.summaries = new Summaries(cards);
    this.layout = layout;
    this.gameColumn = header.find('game number');
  }

  endGroup(): void {
    this.summaries.above.endGroup();
  }

  /** Returns whether the row is to be scored. */
  admit(
    row: Row,
    player: string,
    team: string | undefined,
    games: readonly WrittenGame[],
  ): boolean {
    const figures: RowFigures = this.layout.games.map(({ column, number }) => {
      const total = parseTotal(cellAt(row, column));
      const result =
        total === undefined ? games.find((game) => game.number === number)?.result : undefined;
      return result?.kind === 'not-bowled' ? result.standIn : total;
    });
    const isTeam = this.names.choices.length === 0 && team !== undefined;
    const name = isTeam ? team : player;
    const label = this.labelBeside(row, name);
    const kind =
      label && games[0]?.result.kind !== 'balls'
        ? leftOutAs('label')
        : this.kindOf(row, name, isTeam, figures, games);
    this.scratchOf = row.cells.some((cell) => cell.length === 7 && /scratch/i.test(cell))
      ? name
      : undefined;
    return this.summaries.admit(kind, figures, (kind.kind === 'left-out' && label) || name, row);
  }

  /** "Best" or "Series" may stand where a date or a game's number does and, without a name, in any cell. */
  private labelBeside(row: Row, name: string): string | undefined {
    return (
      [this.occasions.date, this.occasions.week, this.gameColumn]
        .map((column) => cellAt(row, column))
        .find((cell) => SUMMARY_OCCASION.test(cell)) ??
      (name === ''
        ? row.cells.find((cell) => isSummaryLabel(cell) || SUMMARY_OCCASION.test(cell))
        : undefined)
    );
  }

  private kindOf(
    row: Row,
    name: string,
    isTeam: boolean,
    figures: RowFigures,
    games: readonly WrittenGame[],
  ): RowKind {
    const [result, { above }] = [games[0]?.result, this.summaries];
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
    if (name !== '') {
      const isAbsent = games.some((game) => game.result.kind === 'not-bowled');
      return isAbsent && !isSummaryLabel(name) ? SCORES : kindOfNamed(name, figures, above, isTeam);
    }
    if (this.names.choices.length === 0 && this.names.team === undefined) {
      // In one person's log, only a row with nothing but figures can be a summary.
      const hasOnlyFigures = row.cells.every(
        (cell, at) => cell === '' || this.layout.figures.includes(at),
      );
      return hasOnlyFigures && figures.length > 1 && isSurelySum(figures, above)
        ? leftOutAs('sum')
        : SCORES;
    }
    return this.occasions.isNewIn(row) ? leftOutAs('nameless') : kindOfNameless(figures, above);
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
