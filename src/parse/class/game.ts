import type { DiagnosticCode, Draft } from '../../common/diagnostic.js';
import { MAX_PLAYERS } from '../../common/limits.js';
import { count } from '../../common/words.js';
import { BowlingError } from '../../score/errors.js';
import type { Player } from '../../score/player.js';
import { bowlFrame, playerNamed } from '../../score/replay.js';
import { type Ball, FRAMES, nextRack, type Scoring } from '../../score/rules.js';
import { NO_TAPS } from '../../score/scorings.js';
import { type Line, placeIn } from '../notation/lines.js';
import { otherScoring, pointingTo } from '../notation/scorings.js';
import { spellingOf } from '../settle/declared.js';
import { checkName } from '../settle/settle.js';
import type { Titles } from '../settle/titles.js';
import type { Recorded, Who } from '../settle/written.js';
import { errorsOf } from './errors.js';
import { type ClassLine, nameOn, placeOfWords } from './line.js';
import { bestReading, isRead } from './readings.js';
import { notesOn, repairsOf } from './warnings.js';

/** False when the line has the wrong number or the wrong count. `Player` refuses all else. */
function bowlLine(
  scoring: Scoring,
  players: readonly Player[],
  frame: number,
  line: ClassLine,
): boolean {
  const words = line.balls as readonly Ball[];
  if (words[0] !== frame || (frame < FRAMES && words.length !== 1 + 2 * players.length)) {
    return false;
  }
  let next = 1;
  for (const player of players) {
    const ball1 = words[next++] as Ball;
    const ball2 = words[next++] as Ball;
    const ball3 =
      frame === FRAMES && nextRack(scoring, frame, [ball1, ball2]) ? words[next++] : undefined;
    player.storeBallsThrown(ball1, ball2, frame, ball3);
    player.calculateFrameScore(frame);
  }
  return next === words.length;
}

/** Scores a whole game of numbers in the exact format, as nearly all are. Undefined for any other. */
function readExact(
  scoring: Scoring,
  names: readonly string[],
  lines: readonly ClassLine[],
): Player[] | undefined {
  if (lines.length !== FRAMES) return undefined;
  const players = names.map((name) => playerNamed(name, scoring));
  try {
    return lines.every((line, index) => bowlLine(scoring, players, index + 1, line))
      ? players
      : undefined;
  } catch (error) {
    if (error instanceof BowlingError) return undefined;
    throw error;
  }
}

/** The lines of one game. */
export interface GameLines {
  readonly countLine: ClassLine;
  readonly announced: number;
  readonly names: ClassLine[];
  readonly frames: ClassLine[];
  /** "Totals 300 149 187", straight after the tenth. */
  totals?: ClassLine;
  /** Those that may give the next game's date, week or scoring. */
  readonly comments: Line[];
}

/** What is wrong with the count, or with the number of names under it. */
function headError({ countLine, announced, names, frames }: GameLines): Draft | undefined {
  if (announced > MAX_PLAYERS) {
    return {
      code: 'too-many-players',
      message: `a game has at most ${count(MAX_PLAYERS, 'player')}`,
      hint: 'Correct the count, or split the game.',
      place: placeOfWords(countLine, 0),
    };
  }
  if (names.length !== announced) {
    const named =
      names.length > MAX_PLAYERS
        ? 'more are'
        : `${names.length} ${names.length === 1 ? 'is' : 'are'}`;
    return {
      code: 'player-count',
      message: `line ${countLine.number} announces ${count(announced, 'player')}, but ${named} named`,
      hint: 'Correct the count, or give each player a name on a line of its own.',
      place: placeIn(names[announced] ?? frames[0] ?? countLine),
    };
  }
  if (frames.length > 0) return undefined;
  return {
    code: 'no-frames',
    message: 'this game has names but no frames',
    hint: 'Add a line for each frame below the names.',
    place: placeOfWords(countLine, 0),
  };
}

function recordedTotal(totals: ClassLine, word: number): Recorded {
  const total = totals.balls[word];
  return {
    scores: [],
    total: typeof total === 'number' ? total : undefined,
    placeOf: () => placeOfWords(totals, word),
  };
}

interface Scored {
  readonly players: Player[];
  readonly notes?: string[];
  readonly diagnostics: Draft[];
}

/** Tries each reading. There are no players when none fits. */
function readLoosely(
  scoring: Scoring,
  habits: Set<DiagnosticCode>,
  game: GameLines,
  names: readonly string[],
): Scored {
  const reading = bestReading(scoring, game.frames, names.length);
  if (reading.badLines > 0) {
    const found = errorsOf(reading, names);
    const isWhole = (other: Scoring): boolean => readExact(other, names, game.frames) !== undefined;
    const fitting = otherScoring(scoring, NO_TAPS, isWhole);
    return {
      players: [],
      diagnostics: found.map((error, at) =>
        at === 0 ? pointingTo(fitting, 'be whole', error) : error,
      ),
    };
  }
  const players = names.map((name) => playerNamed(name, scoring));
  for (const { shape, result } of reading.lines) {
    if (isRead(result)) {
      players.forEach((player, index) => bowlFrame(player, shape.frame, result[index] ?? []));
    }
  }
  const notes = names.map((_, player) => notesOn(reading, player));
  return { players, notes, diagnostics: repairsOf(reading, names, habits) };
}

/** Scores a game or refuses it. */
export function readGame(game: GameLines, titles: Titles, habits: Set<DiagnosticCode>): void {
  const { totals } = game;
  const { cards, heading, scoring } = titles;
  const entrants = game.names.map((line) => ({
    name: spellingOf(nameOn(line), cards.declared),
    place: () => placeIn(line),
  }));
  const names = entrants.map(({ name }) => name);
  const error =
    entrants.map(({ name, place }) => checkName(name, place)).find(Boolean) ?? headError(game);
  if (error) return cards.addWhole(heading, [], [error]);
  const exact = readExact(scoring, names, game.frames);
  const { players, notes, diagnostics }: Scored = exact
    ? { players: exact, diagnostics: [] }
    : readLoosely(scoring, habits, game, names);
  cards.addWhole(
    heading,
    players.map((player, index) => ({
      who: notes ? { ...(entrants[index] as Who), notes: notes[index] } : (entrants[index] as Who),
      result: { kind: 'bowled', player, recorded: totals && recordedTotal(totals, index + 1) },
    })),
    diagnostics,
  );
}
