import { type ClassLine, mayBeMarks, parseClassLine } from './class/line.js';
import { findDelimiter, startsWithRowNumbers } from './csv/header.js';
import { startsJson } from './json/parse.js';
import { parseMarksLine } from './marks/line.js';
import { isCommentLine } from './lines.js';
import { readMarksGame } from './marks/game.js';

export const INPUT_FORMATS = ['class', 'marks', 'csv', 'json'] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** Marks is the answer once this many lines of data have shown no other format. */
const DATA_LINES_TO_SEE = 20;

/** Tells a file's format from its first lines, which it is shown one at a time. */
export class Detector {
  private linesSeen: number = 0;
  private dataLines: number = 0;
  private previous: ClassLine | undefined;
  /** The latest lone number, and how many names have followed it. */
  private announced: { count: number; names: number; opensFile: boolean } | undefined;

  /** The format, once the lines so far settle it. */
  look(text: string): InputFormat | undefined {
    if (this.dataLines === 0 && startsJson(text, this.linesSeen === 0)) return 'json';
    // A line of a saved score sheet, whatever its name looks like.
    if (text.includes(': |') && parseMarksLine(text)) return 'marks';
    const line = parseClassLine(text, 0);
    if (findDelimiter(text) && (!isCommentLine(text) || startsWithRowNumbers(text))) return 'csv';
    return line && this.classOrMarks(line);
  }

  get hasSeenData(): boolean {
    return this.dataLines > 0;
  }

  /** The best guess when the file ends with nothing settled. */
  atEnd(): InputFormat {
    const { announced } = this;
    if (this.dataLines > 0 || !announced) return 'marks';
    return announced.names === announced.count || (announced.opensFile && announced.names > 0)
      ? 'class'
      : 'marks';
  }

  private classOrMarks(line: ClassLine): InputFormat | undefined {
    const { announced, previous } = this;
    this.previous = line;
    this.linesSeen++;
    const namesAreIn =
      announced !== undefined && announced.names > 0 && announced.names === announced.count;
    // A one-player game with no frame numbers can have a lone 10 for a frame.
    if (line.isFrame && namesAreIn && (announced.count > 1 || line.balls.length === 1)) {
      return 'class';
    }
    if (line.isCount) {
      this.announced = { count: Number(line.balls[0]), names: 0, opensFile: this.linesSeen === 1 };
      return undefined;
    }
    const marks = mayBeMarks(line) ? parseMarksLine(line.text, true) : undefined;
    if (marks && readMarksGame(marks, line, '').entry?.getTotal() !== undefined) return 'marks';
    if (line.isFrame && announced && announced.names > 0) return 'class';
    // Numbered frames with no count above them are a class file that lost its head.
    if (line.isFrame && line.balls[0] === 2 && previous?.isFrame && previous.balls[0] === 1) {
      return 'class';
    }
    if (marks) this.dataLines++;
    else if (announced) announced.names++;
    return this.dataLines === DATA_LINES_TO_SEE ? 'marks' : undefined;
  }
}
