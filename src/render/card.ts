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
import type { Player } from '../score/player.js';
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

const RULE = `${'+---'.repeat(FRAMES - 1)}+-----+-------+`;
const HEADINGS = `| ${FRAME_NUMBERS.slice(0, -1).join(' | ')} |  10 | Total |`;
const TENTH_WIDTH = 'X X X'.length;
const MIN_NAME_WIDTH = 12;
const MAX_NAME_WIDTH = PAGE_WIDTH - RULE.length - '|  '.length;

/** A split's star takes the gap after its ball; the last box has none, so it takes the one before. */
function marksCell(boxes: readonly Box[]): string {
  let cell = '';
  for (const { mark, isSplit } of boxes) cell += (mark || ' ') + (isSplit ? '*' : ' ');
  return cell.endsWith('*') ? cell.slice(0, -3) + cell.slice(-2) : cell.slice(0, -1);
}

/** The two lines to the right of a name: marks, then running totals. */
function frameLines({ result }: Entry, palette?: Palette): [string, ...string[]] {
  const total = `${String(totalOf(result) ?? '').padStart(6)} |`;
  const words = inPlaceOfFrames(result);
  if (words) return [`| ${words.padEnd(RULE.length - total.length - '| |'.length)}|${total}`];
  const player = bowlerOf(result) as Player;
  const [frames, scoring] = [player.getFrames(), player.getScoring()];
  let marks = '|';
  let scores = '|';
  for (const frame of FRAME_NUMBERS) {
    const cell = marksCell(boxesOf(scoring, frame, frames[frame - 1])).padStart(
      frame === FRAMES ? TENTH_WIDTH : 0,
    );
    marks += `${cell}|`;
    scores += `${String(player.getScore(frame) ?? '').padStart(cell.length)}|`;
  }
  if (palette) {
    marks = marks.replace(/[Xx/]/g, (mark) =>
      (mark === '/' ? palette.spare : palette.strike)(mark),
    );
  }
  return [`${marks}       |`, scores + total];
}

/** All that stands to the right of the names. */
interface RightSide {
  readonly rule: string;
  readonly headings: string;
  readonly lines: readonly (readonly string[])[];
}

function rightSide(entries: readonly Entry[], palette?: Palette): RightSide {
  const totals = totalsAlone(entries);
  if (!totals) {
    const lines = entries.map((entry) => frameLines(entry, palette));
    return { rule: RULE, headings: HEADINGS, lines };
  }
  const width = totals.reduce((widest, { length }) => Math.max(widest, length), 'Total'.length);
  const cell = (text: string): string => `| ${text.padStart(width)} |`;
  const lines = totals.map((total) => [cell(total)]);
  return { rule: `+${'-'.repeat(width + 2)}+`, headings: cell('Total'), lines };
}

function drawCard(entries: readonly Entry[], winners: readonly Entry[], palette?: Palette): string {
  const names = entries.map((entry) => wrap(printable(entry.name), MAX_NAME_WIDTH));
  const width = names
    .flat()
    .reduce((widest, line) => Math.max(widest, widthOf(line)), MIN_NAME_WIDTH);
  const side = rightSide(entries, palette);
  const rule = `+${'-'.repeat(width + 2)}${side.rule}\n`;
  let card = `${rule}| ${padEnd('Player', width)} ${side.headings}\n${rule}`;
  const paintWinner = palette?.winner ?? String;
  let hasSplit = false;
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
    hasSplit ||= right[0]?.includes('*') === true;
  }
  if (hasSplit) card += '* split\n';
  for (const note of scoringNotes(entries)) card += `${note}\n`;
  const result = resultOf(winners);
  if (result) {
    for (const line of wrap(printable(result), PAGE_WIDTH)) card += `${paintWinner(line)}\n`;
  }
  return card;
}

/** The players' card as text within 80 columns, with the winner below it. */
export function drawScoreCard(players: readonly Scored[], palette?: Palette): string {
  const entries = players.map((player) => entryOf(player));
  return drawCard(entries, winnersOf(entries), palette);
}

/** The card under a heading that says where the game came from. */
export function drawGame(game: Game, palette?: Palette): string {
  const heading = wrap(printable(headingOf(game)), PAGE_WIDTH).join('\n');
  const entries = entriesOf(game);
  return `${heading}\n${drawCard(entries, knownWinners(game, entries), palette)}`;
}
