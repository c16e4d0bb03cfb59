import { FRAMES } from '../../scoring/rules.js';
import { MAX_PLAYERS } from '../limits.js';
import { type LineReader, placeIn } from '../lines.js';
import { parseMarksLine } from '../marks/line.js';
import type { Source } from '../source.js';
import { type GameLines, readGame } from './game.js';
import { type ClassLine, mayBeMarks, parseClassLine } from './line.js';

/** A game with this many frame lines is refused without holding any more. */
const MAX_FRAME_LINES = 2 * FRAMES;

/** Finds where each game of a class file starts and ends, holding one game's lines at most. */
export class ClassReader implements LineReader {
  private game: GameLines | undefined;
  /** A lone number, until the next line shows whether it starts a game. */
  private loneNumber: ClassLine | undefined;
  /** Text among the frames: an error if more frames follow, and a title if none does. */
  private interruption: ClassLine | undefined;
  /** After an error outside a game, until the next game starts. */
  private isSkipping: boolean = false;

  constructor(private readonly source: Source) {}

  line(text: string, number: number): void {
    const line = parseClassLine(text, number);
    if (!line) return;
    const countLine = this.loneNumber;
    this.loneNumber = undefined;
    if (countLine && isName(line)) {
      this.closeGame(false);
      this.game = { countLine, announced: Number(countLine.balls[0]), names: [line], frames: [] };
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
    } else if (
      line.isFrame ||
      line.balls[0] === frames.length + 1 ||
      parseMarksLine(line.text, true)
    ) {
      if (this.interruption) frames.push(this.interruption);
      this.interruption = undefined;
      if (frames.push(line) >= MAX_FRAME_LINES) {
        this.closeGame(false);
        this.isSkipping = true;
      }
    } else this.interruption ??= line;
  }

  private takeOutsideGame(line: ClassLine): void {
    if (this.isSkipping || line.isCount || !(line.isFrame || parseMarksLine(line.text))) return;
    this.isSkipping = true;
    this.source.nextGameNumber();
    this.source.refuse([
      {
        code: 'stray-data',
        message: 'these balls belong to no game',
        hint: 'Put the number of players and their names above them, or # in front of a title.',
        place: placeIn(line),
      },
    ]);
  }

  private closeGame(isAtEnd: boolean): void {
    const { game } = this;
    this.game = this.interruption = undefined;
    if (!game) return;
    // "2026" over "Spring league" is a title. At the end of a file, "3" over one name was cut off.
    const mayBeTitle = game.frames.length === 0 && game.names.length !== game.announced;
    const isCutOff = game.names.length < game.announced && game.announced <= MAX_PLAYERS;
    if (!mayBeTitle || (isAtEnd && (isCutOff || !this.source.hasContent))) {
      readGame(game, this.source);
    }
  }
}

/** "Malcolm X" and a lone "F" are names here; a line with five frame-like words is not. */
function isName(line: ClassLine): boolean {
  if (line.isCount) return false;
  if (line.isFrame) return line.balls.length === 1;
  return !mayBeMarks(line) || !parseMarksLine(line.text, true);
}

/** An eleventh line is the game's own fault, unless a new run of frames starts with it. */
function continuesGame(line: ClassLine, frames: readonly ClassLine[]): boolean {
  const startsAgain =
    line.balls[0] === 1 && frames.every(({ balls }, index) => balls[0] === index + 1);
  return line.isFrame && !line.isCount && !startsAgain;
}
