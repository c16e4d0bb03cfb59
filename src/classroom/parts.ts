/** A player's part of a program's output: the numbers on each of its lines. */
export type Part = number[][];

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

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

/** The whole name however it is padded, even straight after a prompt, or a word that only it has. */
function namePattern(names: readonly string[]): RegExp {
  const all = names.flatMap(wordsOf);
  const patterns = names.map((name) => {
    const words = wordsOf(name);
    const whole = words.join('[^\\p{L}\\d]{0,60}') + (/\d$/.test(name) ? '(?!\\d)' : '(?!\\p{L})');
    const own = words
      .filter((word) => /\p{L}{2}/u.test(word) && all.indexOf(word) === all.lastIndexOf(word))
      .map((word) => `(?<!\\p{L})${word}(?!\\p{L})`);
    return `(${[...(words.length > 1 ? [whole] : []), ...own].join('|') || `(?<![\\p{L}\\d])${whole}`})`;
  });
  return new RegExp(patterns.join('|'), 'giu');
}

function gapBetween(a: Span, b: Span): number {
  return Math.max(a.start - b.end, b.start - a.end, 0);
}

/** A name has the numbers beside and below it, up to the next name. Names in a row head columns. */
export function partsOf(output: string, names: readonly string[]): Part[] {
  const parts = names.map((): Part => []);
  const pattern = namePattern(names);
  let owners: Mention[] = [];
  for (const written of output.replace(COLOUR_CODE, '').split(/[\r\n]+/)) {
    const line = written.replace(/[^\t]*\t/g, (cell) =>
      cell.slice(0, -1).padEnd(8 * Math.ceil(cell.length / 8)),
    );
    const mentions = [...line.matchAll(pattern)].map((match) => ({
      player: match.slice(1).findIndex(Boolean),
      start: match.index,
      end: match.index + match[0].length,
    }));
    const rows = names.map((): number[] => []);
    const numbers = [...line.replace(pattern, (name) => ' '.repeat(name.length)).matchAll(NUMBER)];
    for (const { 0: text, 1: digits, index: start } of numbers) {
      const span = { start, end: start + text.length };
      const owner =
        mentions.findLast((mention) => mention.start < start) ??
        mentions[0] ??
        owners.toSorted((a, b) => gapBetween(a, span) - gapBetween(b, span))[0];
      if (owner) rows[owner.player]?.push(Number(digits));
    }
    rows.forEach((row, player) => row.length > 0 && parts[player]?.push(row));
    if (mentions.length > 0) {
      owners = (numbers.length > 0 ? mentions.slice(-1) : mentions).slice(-2 * names.length);
    }
  }
  return parts;
}
