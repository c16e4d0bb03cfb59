import type { DiagnosticCode, Draft } from '../../common/diagnostic.js';
import { MAX_PLAYERS } from '../../common/limits.js';
import { FRAMES } from '../../score/rules.js';
import { hasBalls, likenessOf, POSSIBLE_SCORE } from '../notation/likeness.js';
import { isCommentLine, type Line, placeIn } from '../notation/lines.js';
import { isScoringLine } from '../notation/scorings.js';
import type { Cards } from '../settle/cards.js';
import { readOtherLine } from '../settle/other-lines.js';
import type { LineReader } from '../settle/sink.js';
import { Titles } from '../settle/titles.js';
import { type GameLines, readGame } from './game.js';
import { type ClassLine, isMarksGame, isName, parseClassLine } from './line.js';

const NO_GAME: Draft = {
  code: 'stray-data',
  message: 'these balls belong to no game',
  hint: 'Put the number of players and their names above them, or # in front of a title.',
};

/** A game with this many frame lines is refused without holding any more. */
const MAX_FRAME_LINES = 2 * FRAMES;

/** Finds where each game of a class file starts and ends, holding one game's lines at most. */
export class ClassReader implements LineReader {
  private game: GameLines | undefined;
  /** A lone number, until the next line shows whether it starts a game. */
  private loneNumber: ClassLine | undefined;
  /** Text among the frames: an error if more frames follow, and titles if none does. */
  private interruptions: ClassLine[] = [];
  /** After an error outside a game, until the next game starts. */
  private isSkipping: boolean = false;
  /** The slips that the file's games have shown to be habits. */
  private readonly habits: Set<DiagnosticCode> = new Set();
  private readonly titles: Titles;

  constructor(private readonly cards: Cards) {
    this.titles = new Titles(cards);
  }

  line({ text, number }: Line): void {
    const line = parseClassLine(text, number);
    if (!line || this.isRemark(line)) return this.takeComment({ text, number });
    const countLine = this.loneNumber;
    this.loneNumber = undefined;
    if (countLine && isName(line)) {
      this.closeGame(false);
      this.game = {
        countLine,
        announced: Number(countLine.balls[0]),
        names: [line],
        frames: [],
        comments: [],
      };
      this.isSkipping = false;
      return;
    }
    if (countLine) this.take(countLine);
    if (line.isCount) this.loneNumber = line;
    else this.take(line);
  }

  end(isCutShort: boolean): void {
    if (this.loneNumber) this.take(this.loneNumber);
    if (!isCutShort || (this.game?.frames.length ?? 0) >= FRAMES) this.closeGame(true);
    this.cards.close();
  }

  /** "#1 Pinheads" is a name where one is due, and a comment anywhere else. */
  private isRemark({ text }: ClassLine): boolean {
    const { game } = this;
    const isNameDue =
      this.loneNumber ?? (game?.frames.length === 0 && game.names.length < game.announced);
    return text.startsWith('#') && (!isNameDue || isScoringLine(text));
  }

  /** A comment between games may give the next one's date, week or scoring, so the game above ends first. */
  private takeComment(line: Line): void {
    if (!isCommentLine(line.text) && !line.text.startsWith('#')) return;
    const { game } = this;
    if (!game || (game.frames.length === 0 && isScoringLine(line.text))) {
      this.titles.read(line);
    } else if (
      game.frames.length > 0 &&
      game.comments.length < MAX_FRAME_LINES &&
      (/\d/.test(line.text) || isScoringLine(line.text))
    ) {
      game.comments.push(line);
    } else this.cards.sink.explain?.('passed over: a comment', line.number);
  }

  private take(line: ClassLine): void {
    const { game } = this;
    if (!game) return this.takeOutsideGame(line);
    const { names, frames } = game;
    if (frames.length === 0 && isName(line) && !(line.isFrame && names.length >= game.announced)) {
      if (names.length <= MAX_PLAYERS) names.push(line);
    } else if (frames.length >= FRAMES && !continuesGame(line, frames)) {
      const isTotals = /^\W*totals?\b/i.test(line.text) && line.balls.length === names.length + 1;
      if (isTotals) game.totals = line;
      this.closeGame(false);
      if (!isTotals) this.takeOutsideGame(line);
    } else if (line.isFrame || line.balls[0] === frames.length + 1 || isMarksGame(line)) {
      if (this.interruptions.length > 0) frames.push(...this.interruptions.splice(0).slice(0, 1));
      if (frames.push(line) >= MAX_FRAME_LINES) {
        this.closeGame(false);
        this.isSkipping = true;
      }
    } else if (this.interruptions.push(line) >= MAX_FRAME_LINES) this.closeGame(false);
  }

  private takeOutsideGame(line: ClassLine): void {
    const likeness = line.isCount ? undefined : likenessOf(line.text);
    const isBalls = !line.isCount && (line.isFrame || hasBalls(likeness));
    // Above the first game, a word and one number is a course or a room.
    const isHeading =
      (likeness?.kind === 'figures'
        ? likeness.figures.length === 1
        : likeness === POSSIBLE_SCORE) &&
      !line.isFrame &&
      !this.cards.hasGames;
    if (line.isCount || isHeading) this.titles.read(line);
    else if (!isBalls) {
      readOtherLine(this.titles, line, likeness);
      this.cards.close();
    } else if (this.isSkipping) {
      this.cards.sink.explain?.('passed over: more of what was left out above', line.number);
    } else {
      this.isSkipping = true;
      this.cards.addWhole(this.titles.heading, [], [{ ...NO_GAME, place: placeIn(line) }]);
    }
  }

  private closeGame(isAtEnd: boolean): void {
    const { game } = this;
    this.game = undefined;
    if (!game) return;
    // "2026" over "Spring league" is a title. At the end of a file, "3" over one name was cut off.
    const mayBeTitle = game.frames.length === 0 && game.names.length !== game.announced;
    const isCutOff = game.names.length < game.announced && game.announced <= MAX_PLAYERS;
    if (!mayBeTitle || (isAtEnd && (isCutOff || !this.cards.hasGames))) {
      readGame(game, this.titles, this.habits);
    } else for (const line of [game.countLine, ...game.names]) this.takeOutsideGame(line);
    for (const line of game.comments) this.titles.read(line);
    for (const line of this.interruptions.splice(0)) this.takeOutsideGame(line);
  }
}

/** Whether an eleventh line of balls is an extra line of this game, and not frame 1 of a game that lost its names. */
function continuesGame(line: ClassLine, frames: readonly ClassLine[]): boolean {
  const startsAgain =
    line.balls[0] === 1 && frames.every(({ balls }, index) => balls[0] === index + 1);
  return line.isFrame && !line.isCount && !startsAgain;
}
