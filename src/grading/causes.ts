import { groupBy } from '../common/groups.js';
import { FRAMES } from '../score/rules.js';
import { type CasePlayer, SIX_PLAYERS } from './cases.js';
import { likeliestMistakes } from './evidence.js';
import { type Flaw, lacksTenth } from './flaws.js';
import { type Mistake, totalsWith } from './mistakes.js';
import { kindsOfFrames, type WrongFrame } from './places.js';
import { gotItsFile } from './points.js';
import type { Verdict } from './verdict.js';

export type Failed = Verdict & { readonly flaw: Flaw };

/** Failures that seem to have one cause. */
export interface Cause {
  /** In a few words. */
  readonly summary: string;
  /** The classic mistakes, any one of which would give these numbers. */
  readonly mistakes: readonly Mistake[];
  /** The one with the fewest players comes first. */
  readonly failed: [Failed, ...Failed[]];
}

export const NO_SCORES = 'no scores were found in what it printed';
const SAME_CARD = 'it prints the same card whatever the file';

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

/** What such a mistake does to a card may also look like these. */
const VAGUE = /^(wrong|wrong-player|no-scores|final-score)$/;

/** A mistake in the card as a whole, where it shows in half of the failures or more. */
function wholeCardSummary(failures: readonly Failed[]): string | undefined {
  const isMost = ({ length }: readonly unknown[]): boolean => length * 2 >= failures.length;
  const cards = groupBy(failures, ({ flaw }) => flaw.kind === 'no-scores' && flaw.printed);
  for (const [printed, same] of cards) {
    const hasFigures = (printed || '').split(/\d+/).length > 2 * FRAMES;
    if (hasFigures && same.length > 1 && isMost(same)) return SAME_CARD;
  }
  const kind = (['first-only', 'same-scores', 'runs-on'] as const).find((one) =>
    isMost(failures.filter(({ flaw }) => flaw.kind === one)),
  );
  return kind && SUMMARIES[kind];
}

/** For a case that differs from one that passed only in the names typed, or in the number of players. */
function summaryOfCase(failed: Failed, verdicts: readonly Verdict[]): string | undefined {
  const own = failed.case;
  const passed = verdicts.filter(({ flaw }) => !flaw).map((verdict) => verdict.case);
  // The first case has only open frames, as these have.
  if (verdicts[0]?.flaw) return undefined;
  if (own.badNames) {
    if (
      gotItsFile(
        failed,
        verdicts.filter((one) => !one.case.badNames),
      )
    ) {
      return undefined;
    }
    const asksOnce = passed.some(({ badNames }) => badNames);
    return asksOnce
      ? 'it asks again only once'
      : 'it does not ask again after a name that is no file';
  }
  const isOnlyFailure = passed.length === verdicts.length - 1;
  const isLargest = passed.every(({ players }) => players.length < own.players.length);
  return isOnlyFailure && isLargest && own.name === SIX_PLAYERS
    ? 'it cannot score a game of six players'
    : undefined;
}

/** The group of mistakes in `found` that gives this failure's first wrong total, if any. */
function mistakesIn({ flaw }: Failed, found: readonly Mistake[][]): readonly Mistake[] {
  const { kind, player, frame = 0, actual = [] } = flaw;
  if (kind !== 'wrong' || !player) return [];
  const gives = ([mistake]: readonly Mistake[]): boolean =>
    mistake !== undefined && totalsWith(player.frames, [mistake])[frame - 1] === actual[frame - 1];
  return found.find(gives) ?? [];
}

/**
 * Where a failure began. A fill ball that is not read moves the next players' last balls, so theirs is
 * traced to an earlier player's tenth that starts as one that went wrong in another case.
 */
function placeOf({ case: own, flaw }: Failed, failures: readonly Failed[]): WrongFrame {
  const { player, frame = 0 } = flaw;
  const startOf = (one: CasePlayer | undefined): string | undefined => {
    const tenth = one?.frames[FRAMES - 1];
    return tenth?.length === 3 ? JSON.stringify(tenth.slice(0, 2)) : undefined;
  };
  const wrong = failures.flatMap((other) =>
    other.case !== own && other.flaw.frame === FRAMES ? (startOf(other.flaw.player) ?? []) : [],
  );
  const before =
    player && frame >= FRAMES - 2 ? own.players.slice(0, own.players.indexOf(player)) : [];
  const source = before.findLast((one) => wrong.includes(startOf(one) ?? ''));
  return source
    ? { frames: source.frames, frame: FRAMES }
    : { frames: player?.frames ?? [], frame };
}

/** In the order of their first cases. Cases that were not run go with the failure that stopped them. */
export function causesOf(verdicts: readonly Verdict[]): Cause[] {
  const failures = verdicts.filter((verdict): verdict is Failed => verdict.flaw !== undefined);
  const whole = wholeCardSummary(failures);
  const found = whole ? [] : likeliestMistakes(verdicts);
  const named = failures.map((failed) => {
    const { kind, reason } = failed.flaw;
    const [{ frames, frame }, mistakes] = [placeOf(failed, failures), mistakesIn(failed, found)];
    const isOfWhole = VAGUE.test(kind) && (whole === SAME_CARD || failed.case.players.length > 1);
    const ofFrame = frame > frames.length ? 'there are more totals than frames' : undefined;
    const ofTenth = lacksTenth(failed.flaw) ? 'the tenth frame has no total' : undefined;
    const summary =
      summaryOfCase(failed, verdicts) ??
      (isOfWhole ? whole : undefined) ??
      ofTenth ??
      (mistakes.map(({ says }) => says).join('; or else ') ||
        (kind === 'wrong' ? ofFrame : (SUMMARIES[kind] ?? reason)));
    return { failed, mistakes, summary, frames, frame };
  });
  const kinds = kindsOfFrames(named.filter(({ summary }) => summary === undefined));
  const causes = new Map<string, Cause>();

  for (const one of named) {
    const {
      failed,
      mistakes,
      summary = `the totals first go wrong at ${kinds.get(one) ?? ''}`,
    } = one;
    // "Index 10 out of bounds" and "Index 11 out of bounds" are one crash.
    const own =
      failed.flaw.kind === 'crashed' ? summary.replace(/\d+|'[^']*'|"[^"]*"/g, '') : summary;
    const [key = own] = failed.flaw.kind === 'not-run' ? causes.keys() : [];
    if (!causes.get(key)?.failed.push(failed)) {
      causes.set(key, { summary, mistakes, failed: [failed] });
    }
  }
  const sizeOf = ({ flaw, case: { players } }: Failed): number =>
    flaw.kind === 'not-run' ? Infinity : players.length;
  for (const { failed } of causes.values()) {
    failed.sort((a, b) => Math.sign(sizeOf(a) - sizeOf(b)) || 0);
  }
  return [...causes.values()];
}
