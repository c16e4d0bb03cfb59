import { type Draft, KINDS } from '../../common/diagnostic.js';
import { addBall, ballError, shortFrameError, type WrittenBall } from '../../score/errors.js';
import type { Player } from '../../score/player.js';
import { bowlFrame, playerNamed, replay } from '../../score/replay.js';
import {
  type Ball,
  canFall,
  firstRack,
  FRAMES,
  nextRack,
  pinsOf,
  type Rack,
  type Scoring,
} from '../../score/rules.js';
import { NO_TAPS, TRADITIONAL } from '../../score/scorings.js';
import { withoutNewFiller, type WrittenBalls, type WrittenFrames } from '../notation/frames.js';
import { otherScoring, pointingTo, scoredAs } from '../notation/scorings.js';
import { wholeTotal } from '../notation/tokens.js';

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
export function scoreBalls(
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
export function suggestNoTap(scoring: Scoring, { frames }: WrittenBalls, found: Draft[]): void {
  const first = found.findIndex(({ code }) => KINDS[code] === 'error');
  const isWhole = (other: Scoring): boolean => wholeTotal(other, frames) !== undefined;
  const error = found[first];
  if (error) found[first] = pointingTo(otherScoring(scoring, NO_TAPS, isWhole), 'be whole', error);
}

/** For a game that is whole under a scoring that its file mentions, with another total. */
export function otherTotalQuestion(other: Scoring, player: Player): Draft | undefined {
  const total = wholeTotal(other, player.getFrames());
  if (total === undefined || total === player.getTotal()) return undefined;
  return {
    code: 'unknown-scoring',
    message: `were these games bowled as ${other.name}, which is named above? ${player.getName()}'s would make ${total}, and not ${player.getTotal() ?? 'a part of a game'}`,
    hint: `Write "Scoring: ${other.name}" or "Scoring: traditional" above the games.`,
    answers: [other, TRADITIONAL].map(scoredAs),
    cause: other.name,
  };
}
