import { padEnd, PAGE_WIDTH, printable, widthOf, wrap } from '../common/terminal-text.js';
import {
  bowlerOf,
  entriesOf,
  type Entry,
  entryOf,
  type Game,
  type Scored,
  totalOf,
  winnersOf,
} from '../score/game.js';
import { FRAME_NUMBERS, FRAMES } from '../score/rules.js';
import {
  type Box,
  boxesOf,
  headingOf,
  inPlaceOfFrames,
  knownWinners,
  resultOf,
  scoringNotes,
  totalsAlone,
} from './card-content.js';

/** How to colour the card. Each function must keep its text's width. */
export interface Palette {
  readonly strike: (text: string) => string;
  readonly spare: (text: string) => string;
  readonly winner: (text: string) => string;
}

const TENTH_WIDTH = 'X X X'.length;
const [SHORTEST_NAME, USUAL_NAME] = [6, 12];

/** Some frames of the card, with the total if the tenth is among them. */
interface Part {
  readonly frames: readonly number[];
  readonly rule: string;
  readonly headings: string;
}

function partOf(frames: readonly number[]): Part {
  const headings = `|${frames.map((frame) => (frame === FRAMES ? '  10 | Total |' : ` ${frame} |`)).join('')}`;
  return { frames, headings, rule: headings.replace(/[^|]/g, '-').replaceAll('|', '+') };
}

const WHOLE = [partOf(FRAME_NUMBERS)];
const HALVES = [FRAME_NUMBERS.slice(0, FRAMES / 2), FRAME_NUMBERS.slice(FRAMES / 2)].map(partOf);

function roomForNames(parts: readonly Part[], width: number): number {
  return width - (parts.at(-1)?.rule.length ?? 0) - '|  '.length;
}

/** A split's star takes the gap after its ball; the last box has none, so it takes the one before. */
function marksCell(boxes: readonly Box[]): string {
  let cell = '';
  for (const { mark, isSplit } of boxes) cell += (mark || ' ') + (isSplit ? '*' : ' ');
  return cell.endsWith('*') ? cell.slice(0, -3) + cell.slice(-2) : cell.slice(0, -1);
}

/** The lines to the right of a name: marks, then running totals. */
function frameLines({ result }: Entry, part: Part, palette?: Palette): string[] {
  const hasTotal = part.frames.includes(FRAMES);
  const total = hasTotal ? `${String(totalOf(result) ?? '').padStart(6)} |` : '';
  const noTotal = hasTotal ? '       |' : '';
  const player = bowlerOf(result);
  if (!player) {
    const room = part.rule.length - total.length - '| |'.length;
    return wrap(inPlaceOfFrames(result) ?? '', room).map(
      (words, line) => `| ${words.padEnd(room)}|${line === 0 ? total : noTotal}`,
    );
  }
  const [frames, scoring] = [player.getFrames(), player.getScoring()];
  let marks = '|';
  let scores = '|';
  for (const frame of part.frames) {
    const boxes = boxesOf(scoring, frame, frames[frame - 1]);
    const cell = marksCell(boxes).padStart(frame === FRAMES ? TENTH_WIDTH : 0);
    marks += `${cell}|`;
    scores += `${String(player.getScore(frame) ?? '').padStart(cell.length)}|`;
  }
  if (palette) {
    marks = marks.replace(/[Xx/]/g, (mark) =>
      (mark === '/' ? palette.spare : palette.strike)(mark),
    );
  }
  return [marks + noTotal, scores + total];
}

/** All that stands to the right of the names. */
interface RightSide {
  readonly rule: string;
  readonly headings: string;
  readonly lines: readonly (readonly string[])[];
}

function totalsSide(totals: readonly string[]): RightSide {
  const width = totals.reduce((widest, { length }) => Math.max(widest, length), 'Total'.length);
  const cell = (text: string): string => `| ${text.padStart(width)} |`;
  const lines = totals.map((total) => [cell(total)]);
  return { rule: `+${'-'.repeat(width + 2)}+`, headings: cell('Total'), lines };
}

/** The card is cut in two halves where `width` would leave the whole of it too little room for names. */
function sidesOf(
  entries: readonly Entry[],
  width: number,
  palette?: Palette,
): [RightSide[], room: number] {
  const totals = totalsAlone(entries);
  const parts = roomForNames(WHOLE, width) >= USUAL_NAME ? WHOLE : HALVES;
  const sides = totals
    ? [totalsSide(totals)]
    : parts.map((part) => ({
        ...part,
        lines: entries.map((entry) => frameLines(entry, part, palette)),
      }));
  return [sides, Math.max(SHORTEST_NAME, roomForNames(parts, width))];
}

function drawGrid(
  entries: readonly Entry[],
  winners: readonly Entry[],
  side: RightSide,
  room: number,
  palette?: Palette,
): string {
  const names = entries.map((entry) => wrap(printable(entry.name), room));
  const width = names
    .flat()
    .reduce((widest, line) => Math.max(widest, widthOf(line)), Math.min(room, USUAL_NAME));
  const rule = `+${'-'.repeat(width + 2)}${side.rule}\n`;
  let card = `${rule}| ${padEnd('Player', width)} ${side.headings}\n${rule}`;
  const paintWinner = palette?.winner ?? String;
  for (const [index, entry] of entries.entries()) {
    const name = names[index] ?? [];
    const right = side.lines[index] ?? [];
    const paint = winners.includes(entry) ? paintWinner : String;
    for (let row = 0; row < Math.max(name.length, right.length); row++) {
      const part = padEnd(name[row] ?? '', width);
      const rest = right[row] ?? right.at(-1)?.replace(/[^|]/g, ' ') ?? '';
      card += `| ${row < name.length ? paint(part) : part} ${rest}\n`;
    }
    card += rule;
  }
  return card;
}

function drawCard(
  entries: readonly Entry[],
  winners: readonly Entry[],
  width: number,
  palette?: Palette,
): string {
  const [sides, room] = sidesOf(entries, width, palette);
  let card = sides.map((side) => drawGrid(entries, winners, side, room, palette)).join('');
  if (sides.some(({ lines }) => lines.some(([marks]) => marks?.includes('*')))) card += '* split\n';
  for (const note of scoringNotes(entries)) card += `${wrap(note, width).join('\n')}\n`;
  const result = resultOf(winners);
  for (const line of result ? wrap(printable(result), width) : []) {
    card += `${palette?.winner(line) ?? line}\n`;
  }
  return card;
}

/** The players' card as text within 80 columns, with the winner below it. */
export function drawScoreCard(players: readonly Scored[], palette?: Palette): string {
  const entries = players.map((player) => entryOf(player));
  return drawCard(entries, winnersOf(entries), PAGE_WIDTH, palette);
}

/** The card under a heading that says where the game came from. */
export function drawGame(game: Game, palette?: Palette, columns: number = PAGE_WIDTH): string {
  const [entries, width] = [entriesOf(game), Math.min(columns, PAGE_WIDTH)];
  const heading = wrap(printable(headingOf(game)), width).join('\n');
  return `${heading}\n${drawCard(entries, knownWinners(game, entries), width, palette)}`;
}
