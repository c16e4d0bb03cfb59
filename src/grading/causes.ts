import { groupBy, mostly } from '../common/groups.js';
import { FRAMES } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';
import { likeliestMistakes } from './evidence.js';
import { type Flaw, lacksTenth } from './flaws.js';
import { type Mistake, totalsWith } from './mistakes.js';
import { gotItsFile } from './points.js';
import type { Verdict } from './verdict.js';

export type Failed = Verdict & { readonly flaw: Flaw };

/** Failures that are described in the same words. */
export interface Cause {
  /** In a few words. */
  readonly summary: string;
  /** The classic mistakes, any one of which would give these numbers. */
  readonly mistakes: readonly Mistake[];
  /** The one with the fewest players comes first. */
  readonly failed: [Failed, ...Failed[]];
}

export const NO_SCORES = "a player's scores were not found in what it printed";

const SUMMARIES: Partial<Record<Flaw['kind'], string>> = {
  'wrong-player': 'the right scores are given to the wrong players',
  'frame-scores': "each frame's own score is printed in place of the running total",
  'final-score': 'only the final score is printed, and not the running total of each frame',
  'wrong-total': 'the running totals are right, but the figure labelled as the total is not',
  'wrong-winner': 'the wrong player is named the winner',
  'later-card': 'the right totals are followed by a card with others',
  'first-only': 'only the first player is printed',
  'same-scores': 'every player has the same scores',
  'runs-on': 'the total runs on from one player to the next',
  'no-scores': NO_SCORES,
};

/** Flaws in a card as a whole. On a few cards, such as a gutter game's, one shows only as a vague flaw. */
const OF_WHOLE_CARD: readonly Flaw['kind'][] = ['first-only', 'same-scores', 'runs-on'];
const VAGUE: readonly Flaw['kind'][] = ['wrong', 'wrong-player', 'no-scores', 'final-score'];

/** Nothing is said if the first case failed too: it differs from this one only in the names typed. */
function summaryOfAsking(failed: Failed, verdicts: readonly Verdict[]): string | undefined {
  const ordinary = verdicts.filter((one) => !one.case.badNames);
  if (!failed.case.badNames || verdicts[0]?.flaw || gotItsFile(failed, ordinary)) return undefined;
  return verdicts.some((one) => one.case.badNames && !one.flaw)
    ? 'it asks again only once'
    : 'it does not ask again after a name that is no file';
}

function kindOfWrongFrame({ player, frame = 0 }: Flaw): string {
  if (frame === FRAMES) return 'the tenth frame';
  const { bonus } = TRADITIONAL.frameSum(player?.frames ?? [], frame);
  if (bonus.length === 0) return 'an open frame';
  return bonus.length === 1 ? 'a spare' : 'a strike';
}

function summaryOfFlaw(flaw: Flaw, mistakes: readonly Mistake[]): string {
  const { kind, reason, player, frame = 0 } = flaw;
  if (kind !== 'wrong') return SUMMARIES[kind] ?? reason;
  if (lacksTenth(flaw)) return 'the tenth frame has no total';
  if (frame > (player?.frames.length ?? 0)) return 'there are more totals than frames';
  return mistakes.length > 0
    ? mistakes.map(({ says }) => says).join('; or else ')
    : `the totals first go wrong at ${kindOfWrongFrame(flaw)}`;
}

/** The group of mistakes in `found` that gives this flaw's first wrong total, if any. */
function mistakesIn(flaw: Flaw, found: readonly Mistake[][]): readonly Mistake[] {
  const { kind, player, frame = 0, actual = [] } = flaw;
  if (kind !== 'wrong' || !player || lacksTenth(flaw) || frame > player.frames.length) return [];
  const givesIt = (mistake: Mistake): boolean =>
    totalsWith(player.frames, mistake)[frame - 1] === actual[frame - 1];
  return found.find((group) => group.every(givesIt)) ?? [];
}

/** On a card of two, leaving out the last player looks like printing only the first. A larger card tells. */
function withoutFalseFirst(failures: readonly Failed[]): readonly Failed[] {
  const printsMore = failures.some(
    ({ flaw }) => flaw.kind === 'no-scores' && (flaw.workedOut?.size ?? 0) > 1,
  );
  return failures.map((one) =>
    printsMore && one.flaw.kind === 'first-only'
      ? { ...one, flaw: { ...one.flaw, kind: 'no-scores' } }
      : one,
  );
}

/** In the order of their first cases. Cases that were not run go with the first failure. */
export function causesOf(verdicts: readonly Verdict[]): Cause[] {
  const failures = withoutFalseFirst(
    verdicts.filter((verdict): verdict is Failed => verdict.flaw !== undefined),
  );
  const whole = OF_WHOLE_CARD.find((kind) => mostly(failures, ({ flaw }) => flaw.kind === kind));
  const found = whole ? [] : likeliestMistakes(verdicts);
  const byRunning = groupBy(failures, ({ flaw }) => flaw.kind !== 'not-run');
  const causes = new Map<string, Cause>();
  for (const failed of byRunning.get(true) ?? []) {
    const { flaw } = failed;
    const mistakes = mistakesIn(flaw, found);
    const isOfWhole = whole && VAGUE.includes(flaw.kind) && failed.case.players.length > 1;
    const summary =
      summaryOfAsking(failed, verdicts) ??
      summaryOfFlaw(isOfWhole ? { ...flaw, kind: whole } : flaw, mistakes);
    // "Index 10 out of bounds" and "Index 11 out of bounds" are one crash.
    const key = flaw.kind === 'crashed' ? summary.replace(/\d+|'[^']*'|"[^"]*"/g, '') : summary;
    if (!causes.get(key)?.failed.push(failed)) {
      causes.set(key, { summary, mistakes, failed: [failed] });
    }
  }
  const all = [...causes.values()];
  for (const { failed } of all) {
    failed.sort((a, b) => a.case.players.length - b.case.players.length);
  }
  all[0]?.failed.push(...(byRunning.get(false) ?? []));
  return all;
}
