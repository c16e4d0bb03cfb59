import { type Draft, type Place, SEVERITIES } from '../../common/diagnostic.js';
import { MAX_NAME_LENGTH } from '../../common/limits.js';
import { addBall, ballError, shortFrameError, type WrittenBall } from '../../score/errors.js';
import { ownScore, type Result, TotalOnly } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import { bowlFrame, playerNamed, replay } from '../../score/replay.js';
import {
  type Ball,
  canFall,
  firstRack,
  FRAMES,
  nextRack,
  PERFECT_GAME,
  pinsOf,
  type Rack,
  type Scoring,
} from '../../score/rules.js';
import { NO_TAPS, SCORINGS } from '../../score/scorings.js';
import { withoutNewFiller, type WrittenBalls, type WrittenFrames } from '../notation/frames.js';
import { parseTotal } from '../notation/numbers.js';
import { otherScoring, pointingTo } from '../notation/scorings.js';
import { wholeTotal } from '../notation/tokens.js';
import type { Recorded, Who, WrittenGame, WrittenResult } from './written.js';

/** Warns of the first recorded figure that the balls do not give. The balls win. */
export function checkRecorded(
  player: Player,
  { scores, total, placeOf }: Recorded,
): Draft | undefined {
  const firstDiffering = (ours: (frame: number) => number | undefined): number =>
    1 +
    scores.findIndex(
      (score, index) =>
        index < FRAMES && score !== undefined && score !== (ours(index + 1) ?? score),
    );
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
  if (differences.length === 0) return undefined;
  const message = `${player.getName()}'s ${differences.join('; ')}`;
  const hint = 'The balls were used. Correct the ball or the total that is wrong.';
  const makesTheirs = (other: Scoring): boolean =>
    theirs !== undefined && theirs !== ours && wholeTotal(other, player.getFrames()) === theirs;
  return pointingTo(
    otherScoring(player.getScoring(), SCORINGS, makesTheirs),
    `make ${theirs ?? ''}`,
    { code: 'total-mismatch', message, hint, place: placeOf(frame) },
  );
}

export function isTooLong(name: string): boolean {
  return name.length > MAX_NAME_LENGTH && Array.from(name).length > MAX_NAME_LENGTH;
}

export function checkName(name: string, place: () => Place): Draft | undefined {
  if (!isTooLong(name)) return undefined;
  const message = `a name is longer than ${MAX_NAME_LENGTH} characters`;
  return { code: 'name-too-long', message, hint: 'Shorten it.', place: place() };
}

/** The frame's balls, or undefined after an error. Only the last frame may stop short. */
function readFrame(
  scoring: Scoring,
  name: string,
  { frames, placeOf, hint }: WrittenBalls,
  frame: number,
  found: Draft[],
): Ball[] | undefined {
  const balls: Ball[] = [];
  let error: Draft | undefined;
  for (const written of withoutNewFiller(scoring, frame, frames[frame - 1] ?? [])) {
    const code = addBall(scoring, frame, balls, written);
    if (!code) continue;
    error =
      written === ''
        ? shortFrameError(name, frame, 1)
        : ballError(scoring, code, name, frame, balls, written);
    if (
      code === 'extra-ball' &&
      frame === FRAMES - 1 &&
      frames.length === frame &&
      frames.at(-1)?.length === 3
    ) {
      error = {
        code: 'frame-skipped',
        message: `${name}'s game ends like a tenth frame, but has only ${frame} frames`,
        hint: 'Add the frame that is missing, or remove the extra ball.',
      };
    }
    if (code !== 'impossible-split') break;
    found.push({ ...error, place: placeOf(frame) });
    balls.push(pinsOf(written as Ball));
    error = undefined;
  }
  if (!error && nextRack(scoring, frame, balls) && (frame < frames.length || balls.length === 0)) {
    error = shortFrameError(name, frame, balls.length);
  }
  if (!error) return balls;
  found.push({ ...error, hint: hint ?? error.hint, place: placeOf(frame) });
  return undefined;
}

/** Scores ten whole frames of plain counts and marks, as nearly all games are. Undefined for any other. */
function scorePlain(scoring: Scoring, name: string, frames: WrittenFrames): Player | undefined {
  if (frames.length !== FRAMES) return undefined;
  const player = playerNamed(name, scoring);
  for (let frame = 1; frame <= FRAMES; frame++) {
    const balls: (number | undefined)[] = [undefined, undefined, undefined];
    let thrown = 0;
    let rack: Rack | undefined = firstRack(scoring, frame);
    for (const written of frames[frame - 1] ?? []) {
      if (!rack) return undefined;
      const pins: WrittenBall = written === (rack.fresh ? 'X' : '/') ? rack.standing : written;
      if (typeof pins !== 'number' || !canFall(rack, pins)) return undefined;
      balls[thrown++] = pins;
      rack = rack.after[pins];
    }
    if (rack) return undefined;
    bowlFrame(player, frame, balls as number[]);
  }
  return player;
}

/** Checks each frame on its own, so that independent errors all show, then scores the game. */
function scoreBalls(
  scoring: Scoring,
  name: string,
  written: WrittenBalls,
  found: Draft[],
): Player | undefined {
  const { placeOf, assumed } = written;
  const plain = assumed ? undefined : scorePlain(scoring, name, written.frames);
  if (plain) return plain;
  if (written.frames.length > FRAMES) {
    const message = `${name} has more than ${FRAMES} frames`;
    const hint = "Put the tenth frame's fill balls in the tenth frame.";
    found.push({ code: 'bad-frame', message, hint, place: placeOf(FRAMES + 1) });
    return undefined;
  }
  const frames = written.frames.map((_, index) =>
    readFrame(scoring, name, written, index + 1, found),
  );
  if (!frames.every((balls) => balls !== undefined)) return undefined;
  if (assumed) found.push(assumed);

  const player = replay(name, frames, scoring);
  if (player.getTotal() === undefined) {
    const last = frames.length;
    const when = nextRack(scoring, last, frames.at(-1) ?? []) ? 'in' : 'after';
    found.push({
      code: 'unfinished-game',
      message: `${name}'s game ${last === 0 ? 'has no balls' : `stops ${when} frame ${last}`}`,
      hint: 'It has no total. If it was finished, add the missing balls.',
      place: placeOf(last),
    });
  }
  return player;
}

/** Adds to the first error's hint. */
function suggestNoTap(
  scoring: Scoring,
  { frames, framesUnder }: WrittenBalls,
  found: Draft[],
): void {
  const first = found.findIndex(({ code }) => SEVERITIES[code] === 'error');
  const isWhole = (other: Scoring): boolean =>
    wholeTotal(other, framesUnder?.(other) ?? frames) !== undefined;
  const error = found[first];
  if (error) found[first] = pointingTo(otherScoring(scoring, NO_TAPS, isWhole), 'be whole', error);
}

function scoreTotal(
  scoring: Scoring,
  name: string,
  text: string,
  place: () => Place,
  found: Draft[],
): Result | undefined {
  const total = parseTotal(text);
  if (total === undefined || total > PERFECT_GAME) {
    const message = `${name} has a total of "${text.slice(0, 20)}"`;
    const hint = `A game's total is a whole number from 0 to ${PERFECT_GAME}; leave it empty for a game not bowled.`;
    found.push({ code: 'bad-total', message, hint, place: place() });
    return undefined;
  }
  if (total === 0) {
    const message = `${name}'s total of 0 was counted as a game`;
    const hint = 'If the game was not bowled, leave it empty, or write a for an absentee.';
    found.push({ code: 'zero-total', message, hint, place: place() });
  }
  return { kind: 'total-only', player: new TotalOnly(name, total, scoring) };
}

function resultOf(
  scoring: Scoring,
  name: string,
  written: WrittenResult,
  found: Draft[],
): Result | undefined {
  switch (written.kind) {
    case 'balls':
    case 'bowled': {
      const player =
        'player' in written ? written.player : scoreBalls(scoring, name, written.balls, found);
      const mismatch = player && written.recorded && checkRecorded(player, written.recorded);
      if (mismatch) found.push(mismatch);
      if (!player && written.kind === 'balls') suggestNoTap(scoring, written.balls, found);
      return player && { kind: 'bowled', player };
    }
    case 'total':
      return scoreTotal(scoring, name, written.text, written.place, found);
    case 'not-bowled':
      return written;
    case 'refused':
      return undefined;
  }
}

/** There is no result when a diagnostic is an error. */
export interface Settled {
  readonly result: Result | undefined;
  readonly diagnostics: Draft[];
}

/** Scores and checks what was written, whatever its format. */
export function settle(
  scoring: Scoring,
  { name, place }: Who,
  { result, diagnostics }: WrittenGame,
): Settled {
  const longName = checkName(name, place);
  if (longName) return { result: undefined, diagnostics: [longName] };
  const found = diagnostics ? [...diagnostics] : [];
  return { result: resultOf(scoring, name, result, found), diagnostics: found };
}
