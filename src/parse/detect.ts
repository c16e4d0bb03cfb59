import { type ClassLine, isMarksGame, parseClassLine } from './class/line.js';
import { hasBalls, likenessOf } from './guesses/likeness.js';
import { startsJson } from './json/values.js';
import { ListSigns } from './list/signs.js';
import type { Renames } from './notation/headings.js';
import { isBlank, type Line } from './notation/lines.js';
import type { Row } from './notation/row.js';
import { cutLine } from './notation/score-line.js';
import { readGameTokens, wholeTotal } from './notation/tokens.js';
import { startsAlignedTable } from './table/aligned.js';
import { type FoundHeader, HeaderFinder } from './table/find-header.js';

export const INPUT_FORMATS = ['class', 'marks', 'csv', 'json', 'list', 'aligned'] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The answer is marks, or a table with an unknown header, once this many lines of data show no other. */
const DATA_LINES_TO_SEE = 20;
/** A list gives way to any other kind of game, so it takes more lines to be sure of. */
const LIST_LINES_TO_SEE = 1000;

function isWholeGame(line: Line): boolean {
  return (cutLine(line.text)?.namings ?? []).some(
    ({ tokens }) => wholeTotal(readGameTokens('', tokens, line).balls.frames) !== undefined,
  );
}

/** Tells a file's format from its first lines, which it is shown one at a time. */
export class Detector {
  /** Where the table starts, in a file that has one. */
  header: FoundHeader | undefined;
  private readonly finder: HeaderFinder;
  private readonly list: ListSigns | undefined;
  private readonly unweighed: string[] = [];
  private linesSeen: number = 0;
  private dataLines: number = 0;
  /** The latest line that is not blank. */
  private above: string = '';
  private previous: ClassLine | undefined;
  /** The latest lone number, and how many names have followed it. */
  private announced: { count: number; names: number; opensFile: boolean } | undefined;

  /** A file that is said to be CSV still has its header to be found. */
  constructor(
    private readonly renames: Renames,
    private readonly from: InputFormat | undefined,
    mayBeList: boolean,
  ) {
    this.list = mayBeList && !from ? new ListSigns() : undefined;
    this.finder = new HeaderFinder(renames);
  }

  /** The format, once the lines so far settle it. */
  look(written: Line | Row): InputFormat | undefined {
    const [{ text, number }, { from }] = [written, this];
    if (from && from !== 'csv') return from;
    if (!from && this.dataLines === 0 && startsJson(text, this.linesSeen === 0)) return 'json';
    // A line of a saved score sheet, whatever its name looks like.
    if (!from && text.includes(': |') && likenessOf(text)) return 'marks';
    this.header = this.finder.look(written);
    if (this.header) return 'csv';
    if (!from && this.isAligned(text)) return 'aligned';
    const line = from ? undefined : parseClassLine(text, number);
    const format = line && this.classOrMarks(line);
    if (format) return format;
    this.unweighed.push(text);
    // Weighing a list is slow, and nearly every file that opens with a count is a class file.
    const { announced } = this;
    if (announced?.opensFile && this.linesSeen <= announced.count + 1 && this.dataLines === 0) {
      return undefined;
    }
    this.weighList();
    if (this.isList && (this.list?.lines ?? 0) >= LIST_LINES_TO_SEE) return 'list';
    const seen = Math.max(this.isList ? 0 : this.dataLines, this.finder.unknownHeader?.rows ?? 0);
    return seen >= DATA_LINES_TO_SEE ? (this.unknownTable() ?? 'marks') : undefined;
  }

  private isAligned(text: string): boolean {
    if (isBlank(text)) return false;
    const { above } = this;
    this.above = text;
    return startsAlignedTable(above, text, this.renames);
  }

  private weighList(): void {
    for (const text of this.unweighed.splice(0)) this.list?.look(text);
  }

  private get isList(): boolean {
    return (
      this.list !== undefined &&
      this.list.isList &&
      !this.finder.hasRows &&
      this.list.lines * 3 >= this.linesSeen
    );
  }

  /** The best guess when the lines end with nothing settled. Undefined for text with no scores. */
  atEnd(lines: readonly Line[]): InputFormat | undefined {
    const { announced } = this;
    if (this.from && this.from !== 'csv') return this.from;
    this.weighList();
    const format = this.unknownTable() ?? this.from ?? (this.isList ? 'list' : undefined);
    if (format || this.dataLines > 0) return format ?? 'marks';
    if (
      announced &&
      (announced.names === announced.count || (announced.opensFile && announced.names > 0))
    ) {
      return 'class';
    }
    // Prose may have a figure in it, so stray figures count as scores only when most lines have them.
    let withFigures = 0;
    for (const { text } of lines) {
      const likeness = likenessOf(text);
      if (hasBalls(likeness) || (likeness?.kind === 'figures' && likeness.totals > 2)) {
        return 'marks';
      }
      if (likeness) withFigures++;
    }
    return withFigures * 2 > this.linesSeen ? 'marks' : undefined;
  }

  private unknownTable(): InputFormat | undefined {
    this.header = this.finder.unknownHeader;
    return this.header && 'csv';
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
    const isMarks = isMarksGame(line);
    if (isMarks && isWholeGame(line)) return 'marks';
    if (line.isFrame && announced && announced.names > 0) return 'class';
    // Numbered frames with no count above them are a class file that lost its head.
    if (
      line.isFrame &&
      line.balls[0] === 2 &&
      previous?.isFrame &&
      previous.balls[0] === 1 &&
      !this.finder.unknownHeader
    ) {
      return 'class';
    }
    if (isMarks) this.dataLines++;
    else if (announced) announced.names++;
    return undefined;
  }
}
