import { capitalised, listOf } from '../common/words.js';
import {
  entriesOf,
  type Entry,
  type Game,
  type Result,
  totalOf,
  winnersOf,
  withEntries,
} from '../score/game.js';
import { markOf } from '../score/marks.js';
import { replay } from '../score/replay.js';
import {
  type Ball,
  boxNumbers,
  FRAMES,
  hasFillBalls,
  isNoTapStrike,
  isSplit,
  PINS,
  type Scoring,
} from '../score/rules.js';

/** One ball box of a card. */
export interface Box {
  readonly mark: string;
  readonly isSplit: boolean;
}

/** How a card marks a strike that left pins standing. */
export const NO_TAP_STRIKE = 'x';

/** A frame's boxes from left to right. A strike that ends its frame goes in the second, after a no-tap strike's pins. */
export function boxesOf(scoring: Scoring, frame: number, balls: readonly Ball[] = []): Box[] {
  const boxes = boxNumbers(scoring, frame).map((ball) => ({
    mark: isNoTapStrike(scoring, frame, balls, ball - 1)
      ? NO_TAP_STRIKE
      : markOf(scoring, frame, balls, ball - 1),
    isSplit: isSplit(balls[ball - 1] ?? 0),
  }));
  const [first] = boxes;
  if (hasFillBalls(scoring, frame)) return boxes;
  if (first?.mark !== NO_TAP_STRIKE) return first?.mark === 'X' ? boxes.reverse() : boxes;
  return [
    { ...first, mark: markOf(scoring, frame, balls, 0) },
    { ...first, isSplit: false },
  ];
}

/** A line for each scoring on the card that needs saying. */
export function scoringNotes(entries: readonly Entry[]): string[] {
  const notes = new Set<string>();
  for (const { result } of entries) {
    const scoring = result.kind === 'not-bowled' ? undefined : result.player.getScoring();
    if (!scoring?.notice) continue;
    const isMarked = result.kind === 'bowled' && scoring.early.clearedBy < PINS;
    notes.add(scoring.notice + (isMarked ? `, marked ${NO_TAP_STRIKE} if any stood` : ''));
  }
  return [...notes];
}

/** The week and date are left out where the file's name has them. */
export function headingOf({ source, number, date, week, isWeekInSource }: Game): string {
  const isWeekShown = week !== undefined && !isWeekInSource;
  const isDateShown = date !== undefined && !source.includes(date);
  return `${source}, game ${number}${isWeekShown ? `, week ${week}` : ''}${isDateShown ? `, ${date}` : ''}`;
}

/** What stands in the frames of a game with no balls: "Absent, scored as 140". */
export function inPlaceOfFrames(result: Result): string | undefined {
  if (result.kind === 'bowled') return undefined;
  if (result.kind === 'total-only') return 'Total only';
  const { absence, standIn } = result;
  const score =
    standIn === undefined ? '' : `${absence === 'pacer' ? ', bowled' : ', scored as'} ${standIn}`;
  return capitalised(absence) + score;
}

/** For a card with no balls on it, all that there is to show beside each name. */
export function totalsAlone(entries: readonly Entry[]): string[] | undefined {
  return entries.length === 0 || entries.some(({ result }) => result.kind === 'bowled')
    ? undefined
    : entries.map(({ result }) => String(totalOf(result) ?? inPlaceOfFrames(result)));
}

/** "Winner: Ann Lee (212)", a tie, or undefined while nobody has won. */
export function resultOf(winners: readonly Entry[]): string | undefined {
  if (!winners[0]) return undefined;
  const names = listOf(winners.map((entry) => entry.name));
  return `${winners.length > 1 ? 'Tie' : 'Winner'}: ${names} (${totalOf(winners[0].result) ?? ''})`;
}

/** The player who is missing from a card might have won. */
export function knownWinners(game: Game, entries: readonly Entry[]): Entry[] {
  return game.hasRefusedPlayer ? [] : winnersOf(entries);
}

/** The game as it stood after a frame, when later balls had earned no bonuses yet. */
export function gameThrough(game: Game, frame: number): Game {
  if (frame === FRAMES) return game;
  const earlier = (entry: Entry): Entry => {
    if (entry.result.kind !== 'bowled') return entry;
    const frames = entry.result.player.getFrames().slice(0, frame);
    return {
      ...entry,
      result: {
        kind: 'bowled',
        player: replay(entry.name, frames, entry.result.player.getScoring()),
      },
    };
  };
  return { ...game, ...withEntries(entriesOf(game).map(earlier)) };
}
