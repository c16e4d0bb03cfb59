import type { Draft } from '../common/diagnostic.js';
import { tidyName } from '../common/names.js';
import { SCORINGS } from '../score/scorings.js';
import { type ClassLine, isMarksGame, parseClassLine } from './class/line.js';
import { startsJson } from './json/values.js';
import { asideOrGames } from './judge/labels.js';
import { hasBalls, hasPossibleScore, likenessOf } from './judge/likeness.js';
import { ListSigns } from './list/signs.js';
import { isBlank, type Line, placeIn } from './notation/lines.js';
import type { Renames } from './notation/renames.js';
import type { Row } from './notation/row.js';
import { cutLine } from './notation/score-line.js';
import { readGameTokens, wholeTotal } from './notation/tokens.js';
import type { Source } from './settle/source.js';
import { startsAlignedTable } from './table/aligned.js';
import { type FoundHeader, HeaderFinder } from './table/find-header.js';

export const INPUT_FORMATS = ['class', 'marks', 'csv', 'json', 'list', 'aligned'] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The answer is marks, or a table with an unknown header, once this many lines of data show no other. */
const DATA_LINES_TO_SEE = 20;
/** A list gives way to any other kind of game, so it takes more lines to be sure of. */
const LIST_LINES_TO_SEE = 1000;

const MARKUP = /^\s*<(!doctype|\?xml|html|head|body|table|div|meta)\b/i;
const YAML_ITEM = /^\s*- [a-z_]+: /;

function otherFormat(what: string, hint: string): Draft {
  return { code: 'other-format', message: `this is ${what}, which bowl-card does not read`, hint };
}

const WEB_PAGE = otherFormat('a web page', 'Copy its table into a spreadsheet, and save that.');
const XML = otherFormat(
  'XML, or a web page',
  'Open it in a spreadsheet, and save it as .xlsx or CSV.',
);
const YAML = otherFormat('YAML', 'Write the games as CSV, or as a JSON list of flat records.');
const ONLY_TOTALS: Draft = {
  code: 'not-understood',
  message: 'this file has totals without balls, and nothing says which figures are the games',
  hint: 'Put a header such as "Name,Game 1,Game 2,Series" above them, with commas or tabs between the columns.',
};

/** Under any scoring, as the file may yet say which. */
function isWholeGame(line: Line): boolean {
  return (cutLine(line.text)?.namings ?? []).some(({ tokens }) =>
    SCORINGS.some(
      (scoring) =>
        wholeTotal(scoring, readGameTokens(scoring, '', tokens, line).balls.frames) !== undefined,
    ),
  );
}

/** Tells a file's format from its first lines, which it is shown one at a time. */
export class Detector {
  /** Where the table starts, in a file that has one. */
  header: FoundHeader | undefined;
  private readonly finder: HeaderFinder;
  private readonly list: ListSigns | undefined;
  private readonly unweighed: Line[] = [];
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
    private readonly source: Pick<Source, 'isPlayer' | 'isNotPlayer'>,
  ) {
    this.list = mayBeList && !from ? new ListSigns((name) => source.isPlayer(name)) : undefined;
    this.finder = new HeaderFinder(renames);
  }

  /** The format, or the error for a kind of file that is not read, once the lines so far settle it. */
  look(written: Line | Row): InputFormat | Draft | undefined {
    const [{ text, number }, { from }] = [written, this];
    if (from && from !== 'csv') return from;
    if (!from && this.dataLines === 0 && startsJson(text, this.linesSeen === 0)) return 'json';
    if (this.linesSeen === 0 && MARKUP.test(text)) {
      return /html|<table/i.test(text) ? WEB_PAGE : XML;
    }
    // A line of a saved score sheet, whatever its name looks like.
    if (!from && text.includes(': |') && likenessOf(text)) return 'marks';
    this.header = this.finder.look(written);
    if (this.header) return 'csv';
    if (!from && this.isAligned(text)) return 'aligned';
    const line = from ? undefined : parseClassLine(text, number);
    const format = line && this.classOrMarks(line);
    if (format) return format;
    this.unweighed.push({ text, number });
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
    for (const line of this.unweighed.splice(0)) this.list?.look(line);
  }

  private get isList(): boolean {
    const title = this.list?.doubtfulTitle;
    return this.hasListShape && (title === undefined || this.source.isPlayer(title));
  }

  private get hasListShape(): boolean {
    return (
      this.list !== undefined && this.list.isList && !this.finder.hasRows && this.list.isMostOfFile
    );
  }

  /** The best guess when the lines end with nothing settled. Undefined for text with no scores. */
  atEnd(lines: readonly Line[]): InputFormat | Draft | undefined {
    const { announced } = this;
    if (this.from && this.from !== 'csv') return this.from;
    this.weighList();
    this.list?.weigh();
    const isYaml = !this.from && lines.some(({ text }) => YAML_ITEM.test(text));
    const format = this.unknownTable() ?? this.from ?? (this.isList ? 'list' : undefined);
    if (format) return format;
    const title = this.hasListShape ? this.list?.doubtfulTitle : undefined;
    const titleLine = lines.find(({ text }) => tidyName(text) === title);
    if (title !== undefined && titleLine) {
      return this.source.isNotPlayer(title) ? undefined : asideOrGames(title, placeIn(titleLine));
    }
    if (this.dataLines > 0) return 'marks';
    if (
      announced &&
      (announced.names === announced.count || (announced.opensFile && announced.names > 0))
    ) {
      return 'class';
    }
    // Asked first, as the likenesses of 100,000 lines of balls are too large to hold.
    if (lines.some(({ text }) => hasBalls(likenessOf(text)))) return 'marks';
    const figured = lines.flatMap((line) => {
      const likeness = likenessOf(line.text);
      return likeness ? { line, likeness } : [];
    });
    if (isYaml && lines.some(({ text }) => hasPossibleScore(text))) return YAML;
    const totals = figured.filter(
      ({ likeness }) => likeness.kind === 'figures' && likeness.totals > 2,
    );
    if (totals[0] && totals.length > 1) return { ...ONLY_TOTALS, place: placeIn(totals[0].line) };
    // Prose may have a figure in it, so stray figures count as scores only when most lines have them.
    return totals.length > 0 || figured.length * 2 > this.linesSeen ? 'marks' : undefined;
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
