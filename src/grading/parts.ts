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

/** The ways that a card may show whose a number is. */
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

/** A name has the numbers beside and below it, up to the next name. Names in a row head columns. */
export function partsOf(
  output: string,
  names: readonly string[],
  arrangement: (typeof ARRANGEMENTS)[number],
): Part[] {
  const parts = names.map((): Part => []);
  const isNamed = names.every((name) => namePattern([name], false).test(output));
  const pattern = namePattern(names, arrangement === 'numbered' && isNamed);
  const lines = output.replace(COLOUR_CODE, '').split(/[\r\n]+/);
  let owners: Mention[] = [];
  for (const written of arrangement === 'name-below' ? lines.reverse() : lines) {
    const line = written.replace(/(?<![^\t])[^\t]*\t/g, (cell) =>
      cell.slice(0, -1).padEnd(8 * Math.ceil(cell.length / 8) + Number(arrangement === 'cells')),
    );
    const mentions = [...line.matchAll(pattern)].map((match) => ({
      player: match.slice(1).findIndex(Boolean),
      start: match.index,
      end: match.index + match[0].length,
    }));
    const rows = names.map((): number[] => []);
    const numbers = [...line.replace(pattern, (name) => ' '.repeat(name.length)).matchAll(NUMBER)];
    const isByCell =
      arrangement === 'cells' && owners.length > 1 && line.length < LONGEST_ROW_OF_CELLS;
    for (const { 0: text, 1: digits, index: start } of numbers) {
      const span = { start, end: start + text.length };
      const owner =
        mentions.findLast((mention) => mention.start < start) ??
        mentions[0] ??
        (isByCell
          ? ownerByCell(line, start, owners)
          : owners.toSorted((a, b) => gapBetween(a, span) - gapBetween(b, span))[0]);
      if (owner) rows[owner.player]?.push(Number(digits));
    }
    rows.forEach((row, player) => row.length > 0 && parts[player]?.push(row));
    // The words of one name may be found apart.
    const distinct = mentions.filter(({ player }, at) => player !== mentions[at - 1]?.player);
    if (mentions.length > 0) owners = distinct.slice(numbers.length > 0 ? -1 : -names.length);
  }
  return arrangement === 'name-below' ? parts.map((part) => part.reverse()) : parts;
}
