import { groupBy } from '../common/groups.js';
import { neverFall } from '../parse/notation/numbers.js';
import { FRAMES, PINS } from '../score/rules.js';
import { withPlayersNumbered } from './shown-names.js';

/** A player's part of a program's output: the numbers on each of its lines. */
export type Part = number[][];

/** All that a program printed for one player. */
export interface Share {
  readonly rows: Part;
  /** The rows at which the name comes again. */
  readonly starts: number[];
  /** The figures that are labelled as the total. */
  readonly claims: number[];
}

interface Span {
  readonly start: number;
  readonly end: number;
}

interface Mention extends Span {
  readonly player: number;
}

const COLOUR_CODE = /\p{Cc}\[[\d;?]*[a-z]/giu;
/** Fields three wide run together from 100 on, as in " 90120150". */
const NUMBER = /(\d{1,3})(?=(?:\d{3}){0,10}(?!\d))(?:\.0+(?!\d))?/g;
/** A label such as "Total:" or "Final score", and all the figures straight after it. */
const CLAIM =
  /(?<!(?:team|grand|combined|overall|frame|running|sub|pins?|bonus)[ -]?)\b(?:total|final)(?: score)?(?: is| of)?([^\p{L}\d]{1,40}\d[^\p{L}]*)/giu;
const LONGEST_ROW_OF_CELLS = 1000;

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

/** The whole name however it is padded, even straight after a prompt, or a word that only it has. */
function namePattern(names: readonly string[], hasNumbers: boolean): RegExp {
  const all = names.flatMap(wordsOf);
  const patterns = names.map((name, player) => {
    const words = wordsOf(name);
    const whole = words.join('[^\\p{L}\\d]{0,60}') + (/\d$/.test(name) ? '(?!\\d)' : '(?!\\p{L})');
    const own = words
      .filter((word) => /\p{L}{2}/u.test(word) && all.indexOf(word) === all.lastIndexOf(word))
      .map((word) => `(?<!\\p{L})${word}(?!\\p{L})`);
    if (hasNumbers) own.push(`(?:player|bowler)\\W{0,3}${player + 1}(?!\\d)`);
    return `(${[...(words.length > 1 ? [whole] : []), ...own].join('|') || `(?<![\\p{L}\\d])${whole}`})`;
  });
  return new RegExp(patterns.join('|'), 'giu');
}

function gapBetween(a: Span, b: Span): number {
  return Math.max(a.start - b.end, b.start - a.end, 0);
}

/** How a card may tie a number to a player: by position, by counting cells, by "Player 2", or by a name below it. */
export const ARRANGEMENTS = ['aligned', 'cells', 'numbered', 'name-below'] as const;

/** Under a row of names, each player has the same number of cells, counting from the right. */
function ownerByCell(line: string, start: number, owners: readonly Mention[]): Mention | undefined {
  const cells = [...line.matchAll(/\||\s\s/.test(line.trim()) ? /[^\s|]+(?: [^\s|]+)*/g : /\S+/g)];
  const fromRight = cells.filter((cell) => cell.index > start).length;
  return owners[
    owners.length -
      1 -
      Math.floor(fromRight / Math.max(1, Math.floor(cells.length / owners.length)))
  ];
}

/** The players whom a line names, by their places on the card. */
export function playersNamedIn(line: string, names: readonly string[]): Set<number> {
  return new Set(
    [...line.matchAll(namePattern(names, false))].map((match) => match.slice(1).findIndex(Boolean)),
  );
}

export function linesOf(output: string): string[] {
  return output.replace(COLOUR_CODE, '').split(/[\r\n]+/);
}

/** Whether the figures are one player's ten totals, perhaps with the final score again, and so not one from each column. */
function isWholeRow(figures: readonly number[]): boolean {
  return (
    figures.length >= FRAMES &&
    figures.length <= FRAMES + 1 &&
    neverFall(figures) &&
    !risesByOne(figures.slice(0, FRAMES))
  );
}

/**
 * The figures that the line labels as totals, with their positions. Under a header that ends in
 * "Total", a row's eleventh figure is one too.
 */
function claimsIn(line: string, endsInTotal: boolean): { figure: number; start: number }[] {
  const figuresIn = (text: string, from: number): { figure: number; start: number }[] =>
    [...text.matchAll(/(\d+)(?:\.\d+)?/g)].map((match) => ({
      figure: Number(match[1]),
      start: from + match.index,
    }));
  const labelled = (/total|final/i.test(line) ? [...line.matchAll(CLAIM)] : []).flatMap(
    ({ 0: whole, 1: rest = '', index }) => {
      const claims = figuresIn(rest, index + whole.length - rest.length);
      const figures = claims.map(({ figure }) => figure);
      // "Total 1 2 3" heads a card, and in "Total: 150 (2nd)" only the first figure is one.
      if (figures.length > 2 && risesByOne(figures)) return [];
      return /[(,/]/.test(rest) && figures.length < FRAMES ? claims.slice(0, 1) : claims;
    },
  );
  const all = endsInTotal ? figuresIn(line, 0) : [];
  const isRow =
    all.length === FRAMES + 1 && isWholeRow(all.slice(0, FRAMES).map(({ figure }) => figure));
  return isRow && (all[FRAMES - 1]?.figure ?? 0) > PINS + PINS
    ? [...labelled, ...all.slice(-1)]
    : labelled;
}

/**
 * Gives each number to a player. A name owns the numbers beside and below it, up to the next name.
 * Several names on one line head a column each, or own the rows of totals below them in turn.
 */
export function sharesOf(
  output: string,
  names: readonly string[],
  arrangement: (typeof ARRANGEMENTS)[number],
): Share[] {
  const shares = names.map((): Share => ({ rows: [], starts: [], claims: [] }));
  const named = arrangement === 'numbered' ? playersNamedIn(output, names).size : NaN;
  const isNumbered = named % names.length === 0;
  const pattern = namePattern(names, isNumbered);
  const lines = linesOf(isNumbered && named === 0 ? withPlayersNumbered(output) : output);
  const endsInTotal = lines.some((line) => /\b10\W+total\W*$/i.test(line));
  let owners: Mention[] = [];
  let wholeRows = 0;
  for (const written of arrangement === 'name-below' ? lines.reverse() : lines) {
    const line = !written.includes('\t')
      ? written
      : written.replace(/(?<![^\t])[^\t]*\t/g, (cell) =>
          cell
            .slice(0, -1)
            .padEnd(8 * Math.ceil(cell.length / 8) + Number(arrangement === 'cells')),
        );
    const mentions = [...line.matchAll(pattern)].map((match) => ({
      player: match.slice(1).findIndex(Boolean),
      start: match.index,
      end: match.index + match[0].length,
    }));
    const unnamed = line.replace(pattern, (name) => ' '.repeat(name.length));
    const numbers = [...unnamed.matchAll(NUMBER)];
    const isInTurn =
      mentions.length === 0 &&
      owners.length > 1 &&
      isWholeRow(numbers.map((match) => Number(match[1])));
    const inTurn = isInTurn ? owners[wholeRows++ % owners.length] : undefined;
    const isByCell =
      arrangement === 'cells' && owners.length > 1 && line.length < LONGEST_ROW_OF_CELLS;
    const shareOf = (span: Span): Share | undefined => {
      const owner =
        mentions.findLast(({ start }) => start < span.start) ??
        mentions[0] ??
        inTurn ??
        (isByCell
          ? ownerByCell(line, span.start, owners)
          : owners.toSorted((a, b) => gapBetween(a, span) - gapBetween(b, span))[0]);
      return owner && shares[owner.player];
    };
    for (const share of mentions.flatMap(({ player }) => shares[player] ?? [])) {
      share.starts.push(share.rows.length);
    }
    const rows = groupBy(numbers, ({ 0: text, index }) =>
      shareOf({ start: index, end: index + text.length }),
    );
    for (const [share, row] of rows) share?.rows.push(row.map((match) => Number(match[1])));
    for (const { figure, start } of claimsIn(unnamed, endsInTotal)) {
      shareOf({ start, end: start + String(figure).length })?.claims.push(figure);
    }
    // The words of one name may be found apart.
    const distinct = mentions.filter(({ player }, at) => player !== mentions[at - 1]?.player);
    if (mentions.length > 0) {
      [owners, wholeRows] = [distinct.slice(numbers.length > 0 ? -1 : -names.length), 0];
    }
  }
  if (arrangement !== 'name-below') return shares;
  return shares.map(({ rows, claims }) => ({
    rows: rows.reverse(),
    starts: [],
    claims: claims.reverse(),
  }));
}

/** Whether the output has all these figures, repeats included: in any order, or run together with no spaces. */
export function hasEvery(output: string, runs: readonly (readonly number[])[]): boolean {
  const text = output.replace(COLOUR_CODE, '');
  if (runs.every((figures) => text.includes(figures.join('')))) return true;
  const found = groupBy(text.match(/\d+/g) ?? [], Number);
  return runs.flat().every((figure) => found.get(figure)?.pop() !== undefined);
}

export function risesByOne(row: readonly number[]): boolean {
  return row.every((figure, at) => at === 0 || figure === (row[at - 1] ?? 0) + 1);
}
