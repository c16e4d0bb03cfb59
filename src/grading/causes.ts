import { totalsSoFar } from '../score/replay.js';
import { countedBalls, FRAMES, type Frames, PINS } from '../score/rules.js';
import { type Mistake, MISTAKES, totalsWith } from './mistakes.js';
import type { Flaw, Verdict } from './verdict.js';

export type Failed = Verdict & { readonly flaw: Flaw };

/** Failures that seem to have one cause. */
export interface Cause {
  /** In a few words. */
  readonly summary: string;
  readonly mistake: Mistake | undefined;
  readonly failed: [Failed, ...Failed[]];
}

function reproduces(
  mistakes: readonly Mistake[],
  { others = [], ...first }: Partial<Flaw>,
): boolean {
  return [first, ...others].every(
    ({ player, actual }) =>
      player && String(totalsWith(player.frames, mistakes)) === String(actual),
  );
}

/** The fewest mistakes that give most players' totals in the wrong answers, and would have failed no case that passed. */
function likeliestMistakes(verdicts: readonly Verdict[]): readonly Mistake[] {
  const wrong = verdicts.flatMap(({ flaw }) => (flaw?.kind === 'wrong' ? flaw : []));
  const right = verdicts.flatMap((verdict) => (verdict.flaw ? [] : verdict.case.players));
  const possible = MISTAKES.filter(
    (mistake) =>
      wrong.length > 0 &&
      right.every(
        ({ frames }) => String(totalsWith(frames, [mistake])) === String(totalsSoFar(frames)),
      ),
  );
  const explained = (mistakes: readonly Mistake[]): number =>
    wrong
      .flatMap(({ others = [], ...first }) => [first, ...others])
      .filter((one) => reproduces(mistakes, one)).length;
  const chosen: Mistake[] = [];
  for (;;) {
    const counts = possible.map((mistake) => explained([...chosen, mistake]));
    const most = Math.max(...counts);
    if (most <= explained(chosen)) return chosen;
    chosen.push(possible[counts.indexOf(most)] as Mistake);
  }
}

function kindOfFrame(frames: Frames, frame: number): string {
  const { own, bonus } = countedBalls(frames, frame);
  if (bonus.includes(undefined)) return 'a frame that waits for its bonus';
  if (frame === FRAMES && own.length === 3) return 'a tenth frame with fill balls';
  if (bonus.length === 2) return bonus[0] === PINS ? 'a strike before another strike' : 'a strike';
  return bonus.length === 1 ? 'a spare' : 'an open frame';
}

function summaryOf({ case: { hasBadName }, flaw }: Failed, scoresOpenFrames: boolean): string {
  if (hasBadName && scoresOpenFrames) return 'it does not ask again after a name that is no file';
  switch (flaw.kind) {
    case 'wrong': {
      const [frames, frame] = [flaw.player?.frames ?? [], flaw.frame ?? 0];
      return frame > frames.length
        ? 'there are more totals than frames'
        : `the totals first go wrong at ${kindOfFrame(frames, frame)}`;
    }
    case 'wrong-player':
      return 'the right scores are given to the wrong players';
    case 'frame-scores':
      return "each frame's own score is printed in place of the running total";
    case 'final-score':
      return 'only the final score is printed, and not the running total of each frame';
    case 'no-scores':
      return 'no scores were found in what it printed';
    case 'crashed':
    case 'timed-out':
    case 'flooded':
    case 'not-run':
      return flaw.reason;
  }
}

/** In the order of their first cases. Cases that were not run go with the failure that stopped them. */
export function causesOf(verdicts: readonly Verdict[]): Cause[] {
  const mistakes = likeliestMistakes(verdicts);
  const causes = new Map<string, Cause>();
  let key = '';
  for (const failed of verdicts.filter(
    (verdict): verdict is Failed => verdict.flaw !== undefined,
  )) {
    const { kind, player, frame = 0, actual = [] } = failed.flaw;
    const mistake =
      kind === 'wrong' && reproduces(mistakes, failed.flaw)
        ? mistakes.find(
            (one) => totalsWith(player?.frames ?? [], [one])[frame - 1] === actual[frame - 1],
          )
        : undefined;
    // The first case has only open frames too, so a program that passed it failed over the name.
    const summary = mistake?.says ?? summaryOf(failed, !verdicts[0]?.flaw);
    // "Index 10 out of bounds" and "Index 11 out of bounds" are one crash.
    if (kind !== 'not-run') key = summary.replace(/\d+|'[^']*'|"[^"]*"/g, '');
    if (!causes.get(key)?.failed.push(failed)) {
      causes.set(key, { summary, mistake, failed: [failed] });
    }
  }
  return [...causes.values()];
}
