import { sumOf } from '../../common/groups.js';
import { tidyName } from '../../common/names.js';
import { FRAMES, PINS } from '../../score/rules.js';
import { hasBalls, likenessOf } from '../judge/likeness.js';
import { isNameWithX } from '../judge/other-lines.js';
import { findDates } from '../notation/dates.js';
import { isBlank, isCommentLine, type Line } from '../notation/lines.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import { FRAMES_THAT_MAKE_DATA } from '../notation/score-line.js';
import { type Shaped, Shapes } from './shape.js';

/** Names and numbers may be anything, so one of the titles above them must be about bowling, and none about anything else. */
const ABOUT_GAMES =
  /bowl|scor(e|ing)|game|result|league|lanes?\b|week|night|series|practice|tournament|player|name|day\b/i;
const ABOUT_ELSE =
  /\b(avg|ave|averages?|hdcp|handicaps?|age|high|dues|fees|paid)\b|(name|bowler|player).*\b(lane|pins|games)\b/i;
/** A table whose header is damaged is no list. */
const HEADING =
  /(^|[,;\t])(name|bowler|player|score|series|total|date|game ?\d)([,;\t]|(?<=[,;\t].*)$)|\S {2,}(series|total)\b/i;
/**
 * On lines of five or more figures, at least this share must be 100 or more for them to be totals.
 * In a line of frames, only the tenth has three digits.
 */
const HIGH_SHARE = 1 / 3;

/** Weighs whether a file is nothing but names with their totals, or with a ball a line. */
class Signs {
  /** Lines with scores, and with the names that stand above them. */
  lines: number = 0;
  filled: number = 0;
  private totals: number = 0;
  private series: number = 0;
  private balls: number = 0;
  /** Totals such as 81 and 72 might be frames, until one that cannot be. */
  private hasSureTotal: boolean = false;
  private words: string = '';
  isOtherKind: boolean = false;
  private title: string | undefined;
  /** A title that says that the figures are something else. */
  private otherTitle: string | undefined;
  /** By a title, or by a series that only bowling has. */
  private isBowling: boolean = false;
  /** What the line before was, where a name stands above its totals. */
  private above: 'name' | 'totals' | undefined;
  private readonly inLongLines: { high: number; all: number } = { high: 0, all: 0 };

  look({ line: { text }, read: line, heads }: Shaped): void {
    if (heads !== undefined) return;
    if (this.isOtherKind || text.trim() === '') return;
    const { above } = this;
    if (!isCommentLine(text) && !isBlank(text)) this.filled++;
    this.above =
      line?.figures.length === 0 ? 'name' : line?.name === '' && above ? 'totals' : undefined;
    // Only the next line shows whether words on their own were a name or a title.
    if (above === 'name' && line?.name !== '') this.weighTitle(this.words);
    this.words = text;
    if (!line) {
      const likeness = likenessOf(text);
      this.isOtherKind ||= hasBalls(likeness) && !isNameWithX(likeness);
      return this.weighTitle(text);
    }
    const figures = line.figures.map((figure) => parseTotal(figure.text) ?? 0);
    if (figures.length >= FRAMES_THAT_MAKE_DATA) {
      this.inLongLines.all += figures.length;
      this.inLongLines.high += figures.filter((figure) => figure >= 100).length;
    }
    if (line.name !== '' && line.isBall) this.balls++;
    else if (
      (line.name !== '' || above || line.date) &&
      figures.filter(couldBeTotal).length * 2 >= Math.max(1, figures.length)
    ) {
      this.totals++;
      // "1 2 3 SER" is a header that is not understood.
      this.isOtherKind ||= !this.isBowling && /\d \D*\d/.test(this.title ?? '');
      if (
        figures.length > Math.max(2, this.title?.split(' ').length ?? 0) &&
        figures.some((figure) => figure > 100)
      ) {
        this.series++;
      }
    } else return;
    this.isBowling ||=
      figures.some((figure) => figure > 100) &&
      parseTotal(line.series?.text ?? '') === sumOf(figures);
    this.hasSureTotal ||= figures.some(
      (figure) => Math.floor(figure / 10) + (figure % 10) >= PINS && figure > PINS,
    );
    this.lines += line.name === '' && above === 'name' ? 2 : 1;
  }

  get isList(): boolean {
    const { high, all } = this.inLongLines;
    return (
      !this.isOtherKind &&
      high >= all * HIGH_SHARE &&
      ((this.totals > 0 && this.hasSureTotal) || this.balls > FRAMES)
    );
  }

  /** The title that leaves it in doubt whether the figures are games. Rows of three games leave none, unless it has a word to head each. */
  get doubtfulTitle(): string | undefined {
    return (
      this.otherTitle ?? (this.isBowling || this.series * 2 > this.totals ? undefined : this.title)
    );
  }

  private weighTitle(text: string): void {
    if (this.lines > 0 || isCommentLine(text)) return;
    if (/\p{L}/u.test(findDates(text).rest)) this.title ??= tidyName(text);
    this.isBowling ||= ABOUT_GAMES.test(text);
    if (ABOUT_ELSE.test(text) && !/league/i.test(text)) this.otherTitle ??= tidyName(text);
    this.isOtherKind ||= HEADING.test(text);
  }
}

/** When this many lines show another kind of file, later ones need not be kept. */
const LINES_TO_RULE_OUT = 1000;

/** Weighs a file's first lines. Each is read beside the others, so they are weighed afresh as their number doubles. */
export class ListSigns {
  private readonly seen: Line[] = [];
  private signs: Signs = new Signs();
  private weighed: number = 0;

  constructor(private readonly isPlayer: (name: string) => boolean) {}

  /** Lines with scores. */
  get lines(): number {
    return this.signs.lines;
  }

  /** Whether they are a third or more of the lines that are not blank. */
  get isMostOfFile(): boolean {
    return this.signs.lines * 3 >= this.signs.filled;
  }

  get isList(): boolean {
    return this.signs.isList;
  }

  get doubtfulTitle(): string | undefined {
    return this.signs.doubtfulTitle;
  }

  look(line: Line): void {
    if (this.signs.isOtherKind && this.weighed >= LINES_TO_RULE_OUT) return;
    if (this.seen.push(line) >= 2 * this.weighed) this.weigh();
  }

  weigh(): void {
    if (this.weighed === this.seen.length) return;
    this.weighed = this.seen.length;
    this.signs = new Signs();
    for (const shaped of new Shapes(this.isPlayer).of(this.seen)) this.signs.look(shaped);
  }
}
