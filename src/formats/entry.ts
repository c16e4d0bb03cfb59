import type { Place, Problem } from '../diagnostics/diagnostic.js';
import { addBall, ballFault, shortFrameFault, type WrittenBall } from '../scoring/faults.js';
import { type Entry, ownScore, TotalOnly } from '../scoring/game.js';
import type { Player } from '../scoring/player.js';
import { replay } from '../scoring/replay.js';
import { type Ball, FRAMES, nextRack, PERFECT_GAME, pinsOf } from '../scoring/rules.js';
import { MAX_DATE_LENGTH, MAX_NAME_LENGTH } from './limits.js';

/** One player's game as a marks line, a CSV row or JSON gives it. */
interface WrittenGame {
  readonly name: string;
  readonly frames: readonly (readonly WrittenBall[])[];
  /** Called only for a problem. Frame 0 is the name. */
  readonly placeOf: (frame: number) => Place;
}

/** The figures that a file records beside the balls. */
interface Recorded {
  readonly scores: readonly (number | undefined)[];
  readonly total: number | undefined;
  /** Frame 0 is the total. */
  readonly placeOf: (frame: number) => Place;
}

/** There is no entry when a problem is an error. */
export interface Outcome<Kind extends Entry = Entry> {
  readonly entry: Kind | undefined;
  readonly problems: Problem[];
}

export function checkName(name: string, place: () => Place): Problem[] {
  if (name.length <= MAX_NAME_LENGTH || Array.from(name).length <= MAX_NAME_LENGTH) return [];
  const message = `a name is longer than ${MAX_NAME_LENGTH} characters`;
  return [{ code: 'name-too-long', message, hint: 'Shorten it.', place: place() }];
}

export function checkDate(date: string | undefined, place: () => Place): Problem | undefined {
  if (date === undefined || date.length <= MAX_DATE_LENGTH) return undefined;
  const message = `a date is longer than ${MAX_DATE_LENGTH} characters`;
  return { code: 'date-too-long', message, hint: 'Shorten it.', place: place() };
}

/** The frame's balls, or undefined after an error. Only the last frame may stop short. */
function readFrame(game: WrittenGame, frame: number, problems: Problem[]): Ball[] | undefined {
  const balls: Ball[] = [];
  for (const written of game.frames[frame - 1] ?? []) {
    const code = addBall(frame, balls, written);
    if (!code) continue;
    const isNinthAndLast = frame === FRAMES - 1 && frame === game.frames.length;
    if (code === 'extra-ball' && isNinthAndLast && game.frames.at(-1)?.length === 3) {
      const message = `${game.name}'s game ends like a tenth frame, but has only ${frame} frames`;
      problems.push({
        code: 'frame-skipped',
        message,
        hint: 'Add the frame that is missing, or remove the extra ball.',
        place: game.placeOf(frame),
      });
      return undefined;
    }
    problems.push({
      ...ballFault(code, game.name, frame, balls, written),
      place: game.placeOf(frame),
    });
    if (code !== 'impossible-split') return undefined;
    balls.push(pinsOf(written as Ball));
  }
  if (nextRack(frame, balls) && (frame < game.frames.length || balls.length === 0)) {
    problems.push({
      ...shortFrameFault(game.name, frame, balls.length),
      place: game.placeOf(frame),
    });
    return undefined;
  }
  return balls;
}

/** Checks each frame on its own, so that independent errors all show, then scores the game. */
export function scoreWritten(game: WrittenGame): Outcome<Player> {
  const { name, placeOf } = game;
  const problems = checkName(name, () => placeOf(0));
  if (problems.length > 0) return { entry: undefined, problems };
  if (game.frames.length > FRAMES) {
    const message = `${name} has more than ${FRAMES} frames`;
    const hint = "Put the tenth frame's fill balls in the tenth frame.";
    return {
      entry: undefined,
      problems: [{ code: 'bad-frame', message, hint, place: placeOf(FRAMES + 1) }],
    };
  }
  const frames = game.frames.map((_, index) => readFrame(game, index + 1, problems));
  if (!frames.every((balls) => balls !== undefined)) return { entry: undefined, problems };

  const player = replay(name, frames);
  if (player.getTotal() === undefined) {
    const last = frames.length;
    const when = nextRack(last, frames.at(-1) ?? []) ? 'in' : 'after';
    problems.push({
      code: 'unfinished-game',
      message: `${name}'s game ${last === 0 ? 'has no balls' : `stops ${when} frame ${last}`}`,
      hint: 'It has no total. If it was finished, add the missing balls.',
      place: placeOf(last),
    });
  }
  return { entry: player, problems };
}

/** Warns of the first recorded figure that the balls do not give. The balls win. */
export function checkRecorded(player: Player, { scores, total, placeOf }: Recorded): Problem[] {
  const firstDiffering = (ours: (frame: number) => number | undefined): number =>
    1 +
    scores
      .slice(0, FRAMES)
      .findIndex((score, index) => score !== undefined && score !== (ours(index + 1) ?? score));
  let frame = firstDiffering((at) => player.getScore(at));
  // Some sheets record each frame's own score in place of a running total.
  if (frame > 0 && firstDiffering((at) => ownScore(player, at)) === 0) frame = 0;

  const ours = player.getTotal();
  const theirs = total ?? (frame > 0 ? scores[FRAMES - 1] : undefined);
  const differences: string[] = [];
  if (ours !== undefined && theirs !== undefined && ours !== theirs) {
    differences.push(`total is recorded as ${theirs}, but the balls make ${ours}`);
  }
  if (frame > 0) {
    const figures = `recorded ${scores[frame - 1] ?? ''}, bowled ${player.getScore(frame) ?? ''}`;
    differences.push(
      `${differences.length > 0 ? 'they' : 'totals and balls'} first differ in frame ${frame} (${figures})`,
    );
  }
  if (differences.length === 0) return [];
  const message = `${player.getName()}'s ${differences.join('; ')}`;
  const hint = 'The balls were used. Correct the ball or the total that is wrong.';
  return [{ code: 'total-mismatch', message, hint, place: placeOf(frame) }];
}

/** A whole number as a spreadsheet may write it. */
export function parseTotal(text: string): number | undefined {
  return /^\d{1,9}([.,]0{1,2})?$/.test(text) ? parseInt(text, 10) : undefined;
}

export function scoreTotalOnly(name: string, text: string, place: () => Place): Outcome {
  const total = parseTotal(text);
  const problems = checkName(name, place);
  if (problems.length > 0) return { entry: undefined, problems };
  if (total === 0) {
    const hint = 'If the game was not bowled, leave it empty.';
    problems.push({
      code: 'zero-total',
      message: `${name}'s total of 0 was counted as a game`,
      hint,
      place: place(),
    });
  }
  if (total !== undefined && total <= PERFECT_GAME) {
    return { entry: new TotalOnly(name, total), problems };
  }
  const message = `${name} has a total of "${text.slice(0, 20)}"`;
  const hint = `A game's total is a whole number from 0 to ${PERFECT_GAME}; leave it empty for a game not bowled.`;
  return { entry: undefined, problems: [{ code: 'bad-total', message, hint, place: place() }] };
}
