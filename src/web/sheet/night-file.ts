import type { Diagnostic, Draft } from '../../common/diagnostic.js';
import { roughText } from '../../parse/bytes/decode.js';
import { ClassReader } from '../../parse/class/reader.js';
import { MarksReader } from '../../parse/marks/reader.js';
import { readWhole } from '../../input/read-whole.js';
import type { Readers } from '../../input/readers.js';
import type { Cards } from '../../parse/settle/cards.js';
import { declaredBy } from '../../parse/settle/declared.js';
import type { LineReader } from '../../parse/settle/sink.js';
import { writeMarksLine, writeMarksNight } from '../../render/marks.js';
import { fitsSheet, isSameNight, sheetPlayers } from '../../render/sheet-night.js';
import { entriesOf, type Game, scoringIn } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import { emptySeat, namesIn, type Night, scoringOfNight, seatNamed } from './night.js';
import { hasBalls, type Seat, seated, type Seats } from './seats.js';

/** What the sheet knows beyond the balls goes in comments, which other readers pass over. */
const REMARK = /\| # (?:(gone)|missed (\d+))$/;
const HAD_GONE = /^# gone: (.+)$/;

const OTHER_FORMAT: Draft = {
  code: 'no-games',
  message: 'the sheet opens only class and marks files',
  hint: 'Open a night that was saved from this sheet, or type lines such as "Ann: X 7/ 9-" in a text file.',
};

function refuse(cards: Cards): LineReader {
  const stop = (): void => cards.stop(OTHER_FORMAT);
  return { line: stop, end: stop };
}

/** The other formats' readers would double the page's size. */
const READERS: Readers = {
  class: (cards) => new ClassReader(cards),
  marks: (cards) => new MarksReader(cards),
  table: refuse,
  export: refuse,
  json: refuse,
};

export function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  }
  return hash.toString(36);
}

function lineOf(seat: Seat): string {
  const { player, isGone, missed } = seat;
  if (isGone && !hasBalls(seat)) return `# gone: ${player.getName()}\n`;
  const isBehind = missed > 0 && player.getTotal() === undefined;
  return `${writeMarksLine(player)}${isGone ? ' # gone' : isBehind ? ` # missed ${missed}` : ''}\n`;
}

/** The game's seats, with what `lineOf` wrote in comments. `text` is the game's part of the file. */
function withRemarks(game: Game, text: string): Seats {
  const seats = seated(sheetPlayers(game));
  const waiting = [...seats];
  const found = text.split(/\r?\n/).flatMap((line): Seat[] => {
    const name = HAD_GONE.exec(line)?.[1];
    if (name !== undefined) {
      return seatNamed(seats, name) ? [] : [emptySeat(name, scoringIn(game), true)];
    }
    const [seat] = waiting;
    if (!seat || !line.startsWith(writeMarksLine(seat.player))) return [];
    const [, gone, missed = seat.missed] = REMARK.exec(line) ?? [];
    waiting.shift();
    return [{ ...seat, isGone: gone !== undefined, missed: Number(missed) }];
  });
  return [...found, ...waiting];
}

/** Whoever did not bowl keeps a place in the line-up, as gone. */
function withAbsent(seats: Seats, game: Game): Seats {
  return entriesOf(game).reduce(
    (all, { name, result }, row) =>
      result.kind === 'not-bowled' && !seatNamed(all, name)
        ? all.toSpliced(row, 0, emptySeat(name, scoringIn(game), true))
        : all,
    seats,
  );
}

/** Leaves out a game that is not begun and names nobody new. */
export function writeNightFile(night: Night): string {
  const { date, games } = night;
  const bowled = games.filter((seats, index) => {
    const isNew = (name: string): boolean => !seatNamed(games.slice(0, index).flat(), name);
    return seats.some(hasBalls) || namesIn(seats).some(isNew);
  });
  return writeMarksNight(
    date,
    scoringOfNight(night),
    bowled.map((seats) => seats.map(lineOf).join('')),
  );
}

export function markedSaved(night: Night): Night {
  return { ...night, saved: hashOf(writeNightFile(night)) };
}

export function isSaved(night: Night): boolean {
  return night.saved === markedSaved(night).saved;
}

export interface NightFile {
  /** The file's first night, if it has one. */
  readonly night: Night | undefined;
  /** How many of its games are from other nights. */
  readonly others: number;
  readonly diagnostics: readonly Diagnostic[];
  readonly notes: readonly string[];
}

export function readNightFile(
  input: string | Uint8Array,
  source: string,
  scoring?: Scoring,
): NightFile {
  const options = { ...declaredBy({}), source, scoring };
  const { games: all, diagnostics, notes } = readWhole(READERS, input, options);
  const [, ...parts] = (typeof input === 'string' ? input : roughText(input)).split(/^Game \d+$/m);
  const first = all.find(fitsSheet);
  const own = all.filter((game) => first && isSameNight(first, game));
  const games = own.map((game) => {
    const seats = withRemarks(game, parts[game.number - 1] ?? '');
    return withAbsent(seats, game);
  });
  const shown = games.length - 1;
  return {
    night: first && markedSaved({ date: first.day, games, shown, saved: undefined }),
    notes,
    others: all.length - games.length,
    // Unfinished games are normal on a score sheet, so they get no warning.
    diagnostics: diagnostics.filter(({ code }) => code !== 'unfinished-game'),
  };
}
