import type { Draft } from '../../diagnostics/diagnostic.js';
import { summaryLabel } from '../../notation/labels.js';
import { placeIn } from '../../notation/lines.js';
import { parseTotal } from '../../notation/numbers.js';
import { wholeTotal } from '../../notation/tokens.js';
import type { Cards } from '../../settle/cards.js';
import { passOver } from '../../settle/other-lines.js';
import type { WrittenGame } from '../../settle/written.js';
import type { Layout } from './layouts/layout.js';
import { cellAt, type Row } from './row.js';
import { type Figures, Summaries, type Verdict } from './summaries.js';
import type { Occasions } from './when.js';
import type { Names } from './who.js';

function summaryWarning(name: string, verdict: Verdict, row: Row): Draft {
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
    message: `"${name}" may be a player or a summary; it was ${verdict === 'likely' ? 'not scored' : 'scored as a player'}`,
    hint: 'Label a summary "Total" or "Average" alone, and head a column of teams "Team".',
    place,
  };
}

/** Keeps a table's totals, averages and handicaps out of its games. */
export class SummaryRows {
  private readonly summaries: Summaries = new Summaries();
  /** Names that have been warned of. */
  private readonly doubted: Set<string> = new Set();
  /** Whose row the last was, if it was labelled scratch. */
  private scratchOf: string | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly names: Names,
    private readonly occasions: Occasions,
    private readonly cards: Cards,
  ) {}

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
    const verdict = this.judge(row, name, isTeam, figures, games);
    if (verdict === 'player' || verdict === 'doubtful') summaries.addPlayer(figures);
    else summaries.endGroup();
    if (verdict === 'summary') passOver(cards, row, 'a summary');
    else if (verdict === 'likely') cards.leaveOut(summaryWarning(name, verdict, row));
    else if (verdict === 'doubtful' && !this.doubted.has(name)) {
      this.doubted.add(name);
      cards.hold([summaryWarning(name, verdict, row)]);
    }
    return verdict === 'summary' || verdict === 'likely';
  }

  private judge(
    row: Row,
    name: string,
    isTeam: boolean,
    figures: Figures,
    games: readonly WrittenGame[],
  ): Verdict {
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
    if (isLabelled || this.repeatsWithHandicap(row, name)) return 'summary';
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
      const isSum =
        hasOnlyFigures &&
        figures.length > 1 &&
        this.summaries.judge('Bowler', figures, false) === 'summary';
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
