import { ignoring } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { clip } from '../../common/words.js';
import type { NotBowled } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import { asRow, leaveOut } from '../judge/leave-out.js';
import { absenceInName, absenceNamed, CHECKED } from '../notation/absences.js';
import { isDashes } from '../notation/balls.js';
import type { Header } from '../notation/header.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, cellsUnder, figureAt, type Row } from '../notation/row.js';
import { wholeTotal } from '../notation/tokens.js';
import type { Cards } from '../settle/cards.js';
import { exportedAs, type WrittenGame } from '../settle/written.js';
import type { Fit } from './layouts/fit.js';
import type { Layout } from './layouts/layout.js';

type Absence = NotBowled['absence'];

const NO = /^(0(\.0+)?|n|no|f|false)$/i;

const ABSENT_IN_NOTE =
  /^(absent|blind|no[ -]?show|dnb|did not bowl)(?= ?[-,:(]| score|( for| in)? g(ame)? ?\d|$)/i;

/** What a row says of a game not bowled. */
export interface Status {
  readonly absence: Absence;
  /** The column of a lone letter or of free text, which may mean something else. */
  readonly doubtIn?: number | undefined;
  /** Where it is said of one game. */
  readonly game?: number | undefined;
}

/** Beside codes that are not ours, such as JV, a lone V or A is one of theirs. In a register, P is present. */
function hasOtherCodes(cells: readonly string[]): boolean {
  return cells.some((cell) => /^\p{Lu}{1,2}$/u.test(cell) && !absenceNamed(cell));
}

/** Reads a row's Absent, Present, Status and Notes columns. */
function statusReader(header: Header, sample: readonly Row[]): (row: Row) => Status | undefined {
  const ticks = header.columns.filter(({ role }) => role === 'absent').map(({ index }) => index);
  const [present, status] = [header.find('present'), header.find('status')];
  // An export's notes are its own.
  const notes = header.has('source') ? undefined : header.find('notes');
  const areLettersTheirs = hasOtherCodes(cellsUnder(sample, status));
  if (ticks.length === 0 && (present ?? status ?? notes) === undefined) return () => undefined;
  return (row) => {
    const ticked = ticks
      .map((column) => figureAt(row, column))
      .find((cell) => cell !== '' && !NO.test(cell) && !isDashes(cell));
    if (ticked !== undefined) return { absence: absenceNamed(ticked) ?? 'absent' };
    if (present !== undefined && NO.test(figureAt(row, present))) return { absence: 'absent' };
    const [word, note] = [figureAt(row, status).replace(CHECKED, ''), figureAt(row, notes)];
    if (word === '') {
      const said = ABSENT_IN_NOTE.exec(note)?.[0];
      const game = Number(/\bg(?:ame)? ?(\d)\b/i.exec(note)?.[1]) || undefined;
      return said
        ? { absence: 'absent', doubtIn: said === note ? undefined : notes, game }
        : undefined;
    }
    const absence = word === 'complete' || /^p$/i.test(word) ? undefined : absenceNamed(word);
    if (!absence || word.length > 1) return absence && { absence };
    return areLettersTheirs ? undefined : { absence, doubtIn: status };
  };
}

/** The row's games as not bowled, with what was written as their stand-in scores. An empty row has them all. */
function asNotBowled(
  scoring: Scoring,
  games: readonly WrittenGame[],
  layout: Layout,
  absence: Absence,
  standIn?: number,
): WrittenGame[] {
  const notBowled = (score: number | undefined): NotBowled => ({
    kind: 'not-bowled',
    absence,
    standIn: score,
  });
  if (games.length === 0) {
    return layout.games.map(({ number }) => ({ number, result: notBowled(standIn) }));
  }
  return games.map((game) => {
    const { result, number } = game;
    if (result.kind === 'balls') {
      return { number, result: notBowled(wholeTotal(scoring, result.balls.frames)) };
    }
    return result.kind === 'total' ? { number, result: notBowled(parseTotal(result.text)) } : game;
  });
}

function asAbsent({ number }: WrittenGame): WrittenGame {
  return { number, result: { kind: 'not-bowled', absence: 'absent', standIn: undefined } };
}

/** Applies what a table's rows say of games not bowled, and accounts for each score that this takes away. */
export class Absences {
  readonly statusIn: ReturnType<typeof statusReader>;

  constructor(
    private readonly fit: Fit,
    sample: readonly Row[],
    private readonly cards: Cards,
  ) {
    this.statusIn = statusReader(fit.header, sample);
  }

  /** An export says in so many words which of its games were not bowled. */
  inExport(row: Row, games: WrittenGame[]): WrittenGame[] {
    const { absence } = this.statusIn(row) ?? {};
    if (!absence) return games.map((game) => exportedAs(game, true));
    const standIn = parseTotal(cellAt(row, this.fit.header.find('stand-in score')));
    return asNotBowled(this.cards.source.scoring, games, this.fit.layout, absence, standIn);
  }

  /** The row's games, and its name without a remark such as "(absent)". */
  apply(
    row: Row,
    written: string,
    games: WrittenGame[],
  ): { name: string; games: WrittenGame[]; doubt?: Draft } {
    const { cards } = this;
    const isOwn = written === cards.source.defaultPlayerName || cards.source.isPlayer(written);
    const inName = (!isOwn && absenceInName(written)) || undefined;
    const status = this.statusIn(row);
    // A name does not outweigh the balls: someone threw them.
    const absence =
      status?.absence ?? (games[0]?.result.kind === 'balls' ? undefined : inName?.absence);
    const name = absence ? (inName?.name ?? written) : written;
    if (!absence) return { name, games: this.isAllZeros(row) ? games.map(asAbsent) : games };
    const notBowled = {
      name,
      games: asNotBowled(cards.source.scoring, games, this.fit.layout, absence).map((game, at) =>
        status?.game && game.number && game.number !== status.game ? (games[at] ?? game) : game,
      ),
    };
    if (games.every(({ result }) => result.kind === 'not-bowled')) return notBowled;
    const doubt =
      status?.doubtIn === undefined ? undefined : this.question(row, name, status.doubtIn);
    if (doubt && !cards.source.isAccepted(doubt)) return { ...notBowled, doubt };
    if (!status?.game) leaveOut(cards, 'not-bowled', asRow(row, name));
    return notBowled;
  }

  /** Zeros with a series of 0 are no games. A league asks all the same, as they may not be typed yet. */
  private isAllZeros(row: Row): boolean {
    const { figures, games, scored } = this.fit.layout;
    return (
      figures.length > games.length &&
      scored.includes('game') &&
      !this.cards.source.wantsBookings &&
      parseTotal(cellAt(row, figures.at(-1))) === 0 &&
      figures.every((column) => /^0*$/.test(cellAt(row, column)))
    );
  }

  private question(row: Row, name: string, column: number): Draft {
    const heading = this.fit.header.columns[column]?.heading ?? '';
    return {
      code: 'assumed-absent',
      message: `does "${clip(cellAt(row, column))}" mean that ${name} did not bowl?`,
      hint: 'If so, write the whole word alone, such as absent or vacant.',
      proposes: 'it does',
      answers: [ignoring(heading)],
      cause: heading,
      place: row.placeOf(column),
    };
  }
}
