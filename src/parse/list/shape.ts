import { groupBy } from '../../common/groups.js';
import { FRAMES, PERFECT_GAME, PINS } from '../../score/rules.js';
import { playerInTitle } from '../judge/labels.js';
import { isMonth } from '../notation/dates.js';
import type { Line } from '../notation/lines.js';
import { LOW_GAME, parseTotal } from '../notation/numbers.js';
import { type ListLine, parseListLine } from './line.js';

/** A line of a list, as the lines round it show it to be. */
export interface Shaped {
  readonly line: Line;
  /** Undefined for a title, and for whatever else is no part of a list. */
  readonly read: ListLine | undefined;
  /** Whether it was taken for a title though it has one figure, as the scores have. */
  readonly mayBeScore?: boolean;
  /** The name that it gives to the dated lines below it. */
  readonly heads?: string | undefined;
}

/** What the lines with plain names have in common. */
interface Shape {
  /** How many figures follow a name on its line. */
  readonly widths: ReadonlySet<number>;
  readonly hasBalls: boolean;
  readonly hasNamesAbove: boolean;
  readonly lowest: number;
}

/** "May 28 99 141" may be May's three games, and not two on a day in May. So may "Week 28 99 141". */
const MAY_BE_NAMED = /^\s*\p{L}+:? +\d\d?(?:,? +\d+)*(?: *= *\d+)?\s*$/u;

/** How far back a name that comes again shows that a new card has begun. */
const CARD_LINES = 12;

function figuresOf({ figures }: ListLine): number[] {
  return figures.map(({ text }) => parseTotal(text) ?? 0);
}

function isBareFigures(read: ListLine | undefined): boolean {
  return read?.name === '' && read.date === undefined;
}

function shapeOf(reads: readonly (ListLine | undefined)[]): Shape {
  const plain = reads.flatMap((read, at) =>
    read?.name && !read.mayBeTitle ? { read, next: reads[at + 1] } : [],
  );
  const totals = plain
    .map(({ read }) => read)
    .filter(({ figures, isBall }) => figures.length > 0 && !isBall);
  return {
    widths: new Set(totals.map(({ figures }) => figures.length)),
    hasBalls: plain.some(({ read }) => read.isBall),
    hasNamesAbove: plain.some(({ read, next }) => read.figures.length === 0 && isBareFigures(next)),
    lowest: Math.min(...totals.flatMap(figuresOf)),
  };
}

/** Whether a line whose words may be a title has figures like those of the lines round it. */
function hasShape(read: ListLine, { widths, lowest }: Shape, headsLines: boolean): boolean {
  const figures = figuresOf(read);
  const [first = 0, second] = figures;
  if (widths.size === 0 || figures.some((figure) => figure <= PINS) || first > PERFECT_GAME) {
    return false;
  }
  // "Lanes 11 12".
  if (second !== undefined) return figures.length > 2 || second !== first + 1 || first >= 100;
  return widths.has(1) && (!headsLines || first >= Math.max(LOW_GAME, lowest / 2));
}

/** Reads some lines of a list together. A line shaped like the scores round it is a score, whatever its name. */
export class Shapes {
  /** The words of titles that had one figure, as "Lane 11" has. Any month stands for all. */
  private readonly numbered: Set<string> = new Set();

  constructor(private readonly isPlayer: (name: string) => boolean) {}

  of(lines: readonly Line[]): Shaped[] {
    const usual = lines.map(({ text }) => parseListLine(text));
    const reads = lines.map(({ text }, at) => {
      const other = MAY_BE_NAMED.test(text) ? parseListLine(text, false) : undefined;
      const read = other && other.figures.length !== usual[at]?.figures.length ? other : usual[at];
      return read?.mayBeTitle && this.isPlayer(read.name) ? { ...read, mayBeTitle: false } : read;
    });
    const shape = shapeOf(reads);
    const logs = this.namesOfLogs(reads);
    const balls = groupBy(reads, (read) => read?.isBall && read.name);
    return lines.map((line, at): Shaped => {
      const [read, first] = [reads[at], usual[at]];
      if (!read?.mayBeTitle) return { line, read, heads: playerInTitle(line.text) ?? logs.get(at) };
      const { name, figures, isBall } = read;
      const isRereading = read !== first;
      const word = first?.date === undefined ? name : '';
      const next = reads[at + 1]?.name;
      const partsCards =
        isRereading &&
        reads.slice(Math.max(0, at - CARD_LINES), at).some((above) => next && above?.name === next);
      const headsLines = !reads[at - 1]?.figures.length || this.numbered.has(word) || partsCards;
      const isScore = isBall
        ? shape.hasBalls && (balls.get(name)?.length ?? 0) > FRAMES
        : figures.length === 0
          ? shape.hasNamesAbove && isBareFigures(reads[at + 1])
          : hasShape(read, shape, headsLines) && (!isRereading || shape.widths.has(figures.length));
      if (isScore) return { line, read };
      if (figures.length === 1) this.numbered.add(word);
      if (isRereading) return { line, read: first?.mayBeTitle ? undefined : first };
      return {
        line,
        read: undefined,
        mayBeScore: figures.length === 1 && !isBall && shape.widths.has(1),
      };
    });
  }

  /** By line, the names above lines that have a date and no name. One alone may be the file's title. */
  private namesOfLogs(reads: readonly (ListLine | undefined)[]): Map<number, string> {
    const found = reads.flatMap((read, at): [number, string][] => {
      const isAbove =
        read?.figures.length === 0 && reads[at + 1]?.name === '' && reads[at + 1]?.date;
      return isAbove && !read.mayBeTitle && !isMonth(read.name) ? [[at, read.name]] : [];
    });
    const areNames = new Set(found.map(([, name]) => name)).size > 1;
    return new Map(found.filter(([, name]) => areNames || this.isPlayer(name)));
  }
}
