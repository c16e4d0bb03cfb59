import type { Draft } from '../../common/diagnostic.js';
import { ownScore } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import { FRAMES, type Scoring } from '../../score/rules.js';
import { SCORINGS } from '../../score/scorings.js';
import { otherScoring, pointingTo } from '../notation/scorings.js';
import { wholeTotal } from '../notation/tokens.js';
import type { Recorded } from './written.js';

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

/** The question that standings and leagues ask where a card only warns. */
export function totalQuestion(
  mismatch: string,
  { place, answers }: Pick<Draft, 'place' | 'answers'> = {},
): Draft {
  return {
    code: 'total-differs',
    message: `are the balls right? ${mismatch}`,
    hint: 'Correct the ball or the total that is wrong.',
    proposes: 'the balls are right',
    ...(answers && { answers }),
    ...(place && { place }),
  };
}
