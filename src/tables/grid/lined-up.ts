import { isBlank, type Line } from '../../parse/notation/lines.js';
import type { Renames } from '../../parse/notation/renames.js';
import { isSpacedHeader } from '../plan/header.js';
import { CutLine, type Grid } from './grid.js';

interface Piece {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

interface SpacedHeader {
  readonly headings: readonly Piece[];
  /** Whether two spaces or more part its headings, so that the cells stand under them. */
  readonly isLinedUp: boolean;
}

const WIDELY_SPACED = /\S+(?: \S+)*/g;
const ONE_HEADING = /(?:game|week) \d+|\S+/gi;
const NAME_OR_FIGURE = /[^\s\d]+(?: [^\s\d]+)*(?!\S)|\S+/g;
/** A header that starts further in than this has names under no heading. */
const WIDEST_MARGIN = 3;

function piecesOf(line: string, pattern: RegExp): Piece[] {
  return [...line.matchAll(pattern)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

function textsOf(pieces: readonly Piece[]): string[] {
  return pieces.map(({ text }) => text);
}

export function spacedHeaderIn(text: string, renames: Renames): SpacedHeader | undefined {
  if (/\d{3}/.test(text)) return undefined;
  const wide = piecesOf(text, WIDELY_SPACED);
  const found = [wide, piecesOf(text, ONE_HEADING)].find((pieces) =>
    isSpacedHeader(textsOf(pieces), renames),
  );
  const corner = (found?.[0]?.start ?? 0) > WIDEST_MARGIN ? [{ text: '', start: 0, end: 1 }] : [];
  return found && { headings: [...corner, ...found], isLinedUp: found === wide };
}

/** Each piece goes under the heading that it overlaps most, or is nearest to. */
function cellsUnder(headings: readonly Piece[], pieces: readonly Piece[]): string[] {
  if (pieces.length === headings.length || pieces.length < 2) return textsOf(pieces);
  const cells = headings.map(() => '');
  for (const { text, start, end } of pieces) {
    const overlaps = headings.map((one) => Math.min(one.end, end) - Math.max(one.start, start));
    const column = overlaps.indexOf(Math.max(...overlaps));
    cells[column] = `${cells[column] ?? ''} ${text}`.trim();
  }
  return cells;
}

function cellsIn(text: string, { headings, isLinedUp }: SpacedHeader): string[] {
  const wide = piecesOf(text, WIDELY_SPACED);
  if (isLinedUp && wide.length >= headings.length) return cellsUnder(headings, wide);
  // A line that has no total is a title, or has a word for each game.
  if (!/(^|\s)\d{2,3}(\s|$)/.test(text)) {
    return isLinedUp ? cellsUnder(headings, wide) : [text.trim()];
  }
  const narrow = piecesOf(text, NAME_OR_FIGURE);
  const isCrowded = wide.some((piece) => /\s\d{3}$|^\d+ \d/.test(piece.text));
  return isLinedUp ? cellsUnder(headings, isCrowded ? narrow : wide) : textsOf(narrow);
}

/** For text whose header is parted by spaces. */
export function linedUpGrid(lines: readonly Line[], renames: Renames): Grid {
  let header: SpacedHeader | undefined;
  const rows = lines.map((line) => {
    const { text } = line;
    const own = spacedHeaderIn(text, renames);
    header = own ?? header;
    if (own || isBlank(text)) return new CutLine(line, textsOf(own?.headings ?? []));
    return new CutLine(
      line,
      header ? cellsIn(text, header) : textsOf(piecesOf(text, WIDELY_SPACED)),
    );
  });
  return { rows };
}
