import { groupBy, sumOf } from '../common/groups.js';
import { type Frames, FRAMES } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';
import { type Case, type CasePlayer, rightTotals, type Task } from './cases.js';
import { stepsOf } from './find-scores.js';
import type { Flaw } from './flaws.js';
import type { Grade } from './grade.js';
import { reviewOf } from './review.js';
import type { PartName, Rubric } from './rubric.js';
import type { Verdict } from './verdict.js';

// Each part is judged by what it alone could have got wrong, so that one fault costs one part.
// A card is "whole" if every player's totals were found on it, right or wrong. It is "spoilt" if it is
// not whole, has a strike or spare, and other cards with as many players are whole.

/** The first frame, from 0, whose score needs a ball of the tenth. */
function tenthStartsAt(frames: Frames): number {
  const before = frames.slice(0, FRAMES - 1);
  const waiting = before.findIndex((_, at) =>
    TRADITIONAL.frameSum(before, at + 1).bonus.includes(undefined),
  );
  return waiting < 0 ? FRAMES - 1 : waiting;
}

function isMark(frames: Frames, at: number): boolean {
  const { own, bonus } = TRADITIONAL.frameSum(frames, at + 1);
  return own.length + bonus.length > 2;
}

function hasEarlyMarks({ frames }: CasePlayer): boolean {
  return frames.some((_, at) => at < tenthStartsAt(frames) && isMark(frames, at));
}

function hasLateMarks({ frames }: CasePlayer): boolean {
  return frames.some((_, at) => at >= tenthStartsAt(frames) && isMark(frames, at));
}

function isOpen({ players }: Case): boolean {
  return !players.some((one) => hasEarlyMarks(one) || hasLateMarks(one));
}

/** The rubric's parts that the task and its cases test. */
export function partsThatApply(
  rubric: Rubric,
  task: Task,
  cases: readonly Case[],
  hasBuild: boolean,
): Rubric {
  const players = cases.flatMap((one) => one.players);
  const applies: Record<PartName, boolean> = {
    builds: hasBuild || task === 'player',
    class: task !== 'card',
    asks_again: cases.some(({ badNames }) => badNames),
    players: cases.length > 0,
    open_frames: cases.some(isOpen),
    strikes_and_spares: players.some(hasEarlyMarks),
    tenth: players.some(hasLateMarks),
  };
  return new Map(
    [...rubric].filter(([name, points]) => task !== 'totals' && applies[name] && points > 0),
  );
}

function shareOf(results: readonly boolean[]): number {
  return results.filter(Boolean).length / results.length || 0;
}

function totalsFor({ flaw }: Verdict, player: CasePlayer): readonly number[] | undefined {
  return !flaw || flaw.kind === 'wrong-winner'
    ? rightTotals(player.frames)
    : flaw.workedOut?.get(player);
}

function isWhole(verdict: Verdict): boolean {
  return verdict.case.players.every((player) => totalsFor(verdict, player));
}

/** Of a card that has every player's totals, whether they are shown as they should be. */
function isShownWell({ flaw }: Verdict): boolean {
  return !flaw || flaw.kind === 'wrong';
}

type Counts = (frames: Frames, at: number) => boolean;

/** For each game whose totals were found, whether the frames that count each added the right score. */
function rightFrames(
  verdicts: readonly Verdict[],
  isOfPart: (player: CasePlayer) => boolean,
  counts: Counts,
): boolean[] {
  return verdicts.flatMap((verdict) =>
    verdict.case.players.flatMap((player) => {
      const [{ frames }, totals] = [player, totalsFor(verdict, player)];
      if (!totals) return [];
      const steps = stepsOf(totals);
      const isRight = stepsOf(rightTotals(frames)).every(
        (step, at) => step === steps[at] || !counts(frames, at),
      );
      // A game without this part's frames counts only if wrong: a misread ball shifts the next player's balls.
      return isRight && !isOfPart(player) ? [] : isRight;
    }),
  );
}

function having(verdicts: readonly Verdict[], test: (player: CasePlayer) => boolean): Verdict[] {
  return verdicts.filter((verdict) => verdict.case.players.some(test));
}

/** A part that no case tests has nothing wrong with it. */
function shareOfPart(cases: readonly Verdict[], results: readonly boolean[]): number {
  return cases.length === 0 ? 1 : shareOf(results);
}

/** The spoilt cards that count against the tenth. One with earlier marks too counts only if every such card has a mark in the tenth. */
function spoiltByTenth(spoilt: readonly Verdict[]): Verdict[] {
  const [early, late] = [having(spoilt, hasEarlyMarks), having(spoilt, hasLateMarks)];
  const isTenthAlone = late.length > early.length && early.every((one) => late.includes(one));
  return late.filter((one) => isTenthAlone || !early.includes(one));
}

function shareOfOpenFrames(verdicts: readonly Verdict[]): number {
  const cases = verdicts.filter((one) => isOpen(one.case));
  return shareOfPart(
    cases,
    rightFrames(
      cases,
      () => true,
      (_, at) => at < FRAMES - 1,
    ),
  );
}

function sharesOfScoring(
  verdicts: readonly Verdict[],
  spoilt: readonly Verdict[],
): [open: number, marks: number, tenth: number] {
  const open = shareOfOpenFrames(verdicts);
  const byTenth = spoiltByTenth(spoilt);
  // If open frames are wrong, the other parts are judged only on their own strikes and spares.
  const shareWith = (
    isOfPart: (player: CasePlayer) => boolean,
    counts: Counts,
    blamed: readonly Verdict[],
  ): number => {
    const cases = having(verdicts, isOfPart);
    const right = rightFrames(
      cases,
      isOfPart,
      (frames, at) => counts(frames, at) && (open === 1 || isMark(frames, at)),
    );
    return shareOfPart(cases, [...right, ...(open === 1 ? blamed.map(() => false) : [])]);
  };
  const marks = shareWith(
    hasEarlyMarks,
    (frames, at) => at < tenthStartsAt(frames),
    spoilt.filter((one) => !byTenth.includes(one)),
  );
  const tenth = shareWith(
    hasLateMarks,
    (frames, at) => at >= (marks === 1 ? tenthStartsAt(frames) : FRAMES - 1),
    byTenth,
  );
  return [open, marks, tenth];
}

/** What tells one crash from another: its message, and the last line of its trace. */
function crashOf({ kind, reason, printed = '' }: Flaw): string | undefined {
  return kind === 'crashed' ? reason + (printed.trimEnd().split('\n').at(-1) ?? '') : undefined;
}

/** Whether it asked again after a bad name. It did if it printed more than usual, and then crashed just where it always does. */
export function gotItsFile({ flaw }: Verdict, ordinary: readonly Verdict[]): boolean {
  if (!flaw || flaw.kind === 'wrong-winner' || flaw.wasRead || flaw.workedOut?.size) return true;
  const [crash, { wrote = 0 }] = [crashOf(flaw), flaw];
  return ordinary.some(
    ({ flaw: other }) => crash && other && crashOf(other) === crash && wrote > (other.wrote ?? 0),
  );
}

function sharesOfCard(all: readonly Verdict[]): Partial<Record<PartName, number>> {
  const verdicts = all.filter((verdict) => !verdict.case.badNames);
  const sizes = [...groupBy(verdicts, (verdict) => verdict.case.players.length).values()];
  const isBroken = (verdict: Verdict): boolean => !isWhole(verdict) && !isOpen(verdict.case);
  const spoilt = sizes.flatMap((own) => (own.some(isWhole) ? own.filter(isBroken) : []));
  const [open, marks, tenth] = sharesOfScoring(verdicts, spoilt);
  const shown = sizes
    .map((own) => own.filter((one) => spoilt.length === 0 || !isBroken(one)))
    .filter(({ length }) => length > 0)
    .map((own) => shareOf(own.map((one) => isWhole(one) && isShownWell(one))));
  // A failure that no part accounts for still costs something.
  const isUnexplained = Math.min(open, marks, tenth, ...shown) === 1;
  return {
    asks_again: shareOf(
      all.filter((one) => one.case.badNames).map((one) => gotItsFile(one, verdicts)),
    ),
    players: isUnexplained
      ? shareOf(verdicts.map(({ flaw }) => !flaw))
      : sumOf(shown) / shown.length || 0,
    open_frames: open,
    strikes_and_spares: marks,
    tenth,
  };
}

export interface Points {
  /** Undefined for a part that a person must judge. */
  readonly parts: ReadonlyMap<PartName, number | undefined>;
  readonly earned: number | undefined;
  readonly possible: number;
}

/** The totals task has no parts, and gives a point for each case. */
export function pointsOf(grade: Grade): Points {
  const { task, verdicts, checks, obstacle, rubric, doubt } = grade;
  if (task === 'totals') {
    return {
      parts: new Map(),
      earned: verdicts.filter(({ flaw }) => !flaw).length,
      possible: verdicts.length,
    };
  }
  const shares: Partial<Record<PartName, number>> = {
    builds: obstacle ? 0 : 1,
    class: shareOf(checks.map(({ flaw }) => !flaw)),
    ...(reviewOf(grade) ? {} : sharesOfCard(verdicts)),
  };
  const parts = new Map(
    [...rubric].map(([name, points]) => {
      const share = doubt ? undefined : shares[name];
      // Rounding down keeps a small fault from earning full marks.
      return [name, share === 1 ? points : share && Math.floor(10 * points * share + 1e-9) / 10];
    }),
  );
  const sum = (points: Iterable<number | undefined>): number =>
    Math.round(100 * sumOf([...points])) / 100;
  const earned = [...parts.values()].includes(undefined) ? undefined : sum(parts.values());
  return { parts, earned, possible: sum(rubric.values()) };
}
