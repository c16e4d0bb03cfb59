import { sumOf } from '../common/groups.js';
import { clip } from '../common/words.js';
import { totalsSoFar } from '../score/replay.js';
import { FRAMES, PINS } from '../score/rules.js';
import type { Case, CasePlayer, Task } from './cases.js';
import { likeliestTotals, shows, stepsOf } from './find-scores.js';
import { MISTAKES, totalsWith } from './mistakes.js';
import { ARRANGEMENTS, type Part, partsOf } from './parts.js';

/** How one run of a program went. */
export interface Run {
  readonly ending: 'finished' | 'crashed' | 'timed-out' | 'flooded';
  /** The ending in words, such as "exited with status 3". */
  readonly how: string;
  /** Whether a signal ended it, and not its own exit. */
  readonly wasKilled?: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/** Why a case failed. */
export interface Flaw {
  readonly kind:
    | Exclude<Run['ending'], 'finished'>
    | 'not-run'
    | 'no-scores'
    | 'wrong'
    | 'wrong-player'
    | 'frame-scores'
    | 'final-score';
  readonly reason: string;
  readonly player?: CasePlayer;
  /** The first frame that is wrong, and all the totals that were printed. */
  readonly frame?: number;
  readonly actual?: readonly number[];
  /** What was printed for the card's other players, where it was found. */
  readonly others?: readonly { readonly player: CasePlayer; readonly actual: readonly number[] }[];
  /** The program's own words, where they show the cause. */
  readonly printed?: string;
}

export interface Verdict {
  readonly case: Case;
  /** Undefined for a pass. */
  readonly flaw?: Flaw | undefined;
}

/** The line of a crash report that says most: the one that names the error, or else the last. */
export function gistOf(stderr: string): string {
  const lines = stderr
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const namesError = /^(exception in|[\w.]*(error|exception)\b)|: (fatal )?error\b/i;
  const gist = lines.find((line) => namesError.test(line)) ?? lines.at(-1) ?? '';
  return clip(gist.replace(/^Exception in thread "main" (\w+\.)*/, ''));
}

function flawInEnding({ ending, how, stdout, stderr }: Run): Flaw | undefined {
  if (ending === 'finished') return undefined;
  const gist = ending === 'crashed' ? gistOf(stderr) : '';
  const printed = ending === 'flooded' ? stdout.slice(0, 400) : stderr || stdout;
  return { kind: ending, reason: gist ? `${how}: ${gist}` : how, printed };
}

function compare(player: CasePlayer, actual: readonly number[]): Flaw | undefined {
  const expected = totalsSoFar(player.frames);
  const longer = actual.length > expected.length ? actual : expected;
  const index = longer.findIndex((_, at) => actual[at] !== expected[at]);
  if (index < 0) return undefined;
  const figures = `expected ${expected[index] ?? 'no total'}, got ${actual[index] ?? 'no total'}`;
  const reason = `${player.name && `${player.name}, `}frame ${index + 1}: ${figures}`;
  const kind =
    String(actual) === String(stepsOf(expected))
      ? 'frame-scores'
      : expected.length > 1 && String(actual) === String(expected.at(-1))
        ? 'final-score'
        : 'wrong';
  return { kind, reason, player, frame: index + 1, actual };
}

function totalsIn(output: string): number[] | undefined {
  try {
    const value: unknown = JSON.parse(output.trim());
    return Array.isArray(value) && value.every((total) => typeof total === 'number')
      ? value
      : undefined;
  } catch {
    return undefined;
  }
}

function flawInTotals(player: CasePlayer, output: string): Flaw | undefined {
  const actual = totalsIn(output);
  if (actual) return compare(player, actual);
  const printed = output.trim() ? `"${clip(output.trim())}"` : 'nothing';
  return { kind: 'no-scores', reason: `printed ${printed}, not a JSON array of numbers` };
}

function flawInPart(part: Part, player: CasePlayer, card: Case, printed: string): Flaw | undefined {
  const { name, frames } = player;
  const expected = totalsSoFar(frames);
  const owner = card.players.find((other) => {
    const theirs = totalsSoFar(other.frames);
    // A gutter game's zeros are in many a row of balls.
    return (
      theirs.some(Boolean) &&
      String(theirs) !== String(expected) &&
      shows(part, theirs, other.frames)
    );
  });
  if (owner) {
    return {
      kind: 'wrong-player',
      reason: `${owner.name}'s scores are shown as ${name}'s`,
      player,
      printed,
    };
  }
  if (shows(part, expected, frames)) return undefined;
  const actual =
    [...MISTAKES.map((mistake) => totalsWith(frames, [mistake])), stepsOf(expected)].find(
      (totals) => shows(part, totals, frames),
    ) ?? likeliestTotals(part, expected, frames);
  const wrong = actual && compare(player, actual);
  if (wrong) return wrong;
  const large = new Set(part.flat().filter((figure) => figure > PINS));
  return large.has(expected.at(-1) ?? NaN) && large.size <= FRAMES + 1
    ? { kind: 'final-score', reason: `only a final score was found for ${name}`, player, printed }
    : { kind: 'no-scores', reason: `no scores found for ${name}`, player, printed };
}

/** Under the arrangement that makes most sense of the output. */
function flawInCard(card: Case, output: string): Flaw | undefined {
  const names = card.players.map(({ name }) => name);
  const sense = (flaw: Flaw | undefined): number =>
    flaw ? (flaw.actual ? (flaw.frame ?? 0) : 0) : 2 * FRAMES;
  let best: { flaws: (Flaw | undefined)[]; sense: number } | undefined;
  for (const arrangement of ARRANGEMENTS) {
    const parts = partsOf(output, names, arrangement);
    const flaws = card.players.map((player, at) =>
      flawInPart(parts[at] ?? [], player, card, output),
    );
    if (!flaws.some(Boolean)) return undefined;
    // Read with its names below, a card that swaps two players looks half right. So that counts only if every player has totals.
    const made =
      arrangement === 'name-below' && !flaws.every((flaw) => !flaw || flaw.actual)
        ? 0
        : sumOf(flaws.map(sense));
    if (!best || made > best.sense) best = { flaws, sense: made };
  }
  const flaws = best?.flaws ?? [];
  const first = flaws.find((flaw) => flaw?.kind === 'wrong-player') ?? flaws.find(Boolean);
  const others = card.players.flatMap((player, at) => {
    const actual = flaws[at] ? flaws[at].actual : totalsSoFar(player.frames);
    return actual && player !== first?.player ? { player, actual } : [];
  });
  return first && { ...first, others };
}

/** As when a program waits for "Press Enter to exit", or asks for another file. */
export const OUT_OF_INPUT = /EOFError|NoSuchElementException|EndOfStream|end of (file|input)/i;

export function judge(task: Task, testCase: Case, run: Run): Verdict {
  const ended = flawInEnding(run);
  if (task === 'totals') {
    return {
      case: testCase,
      flaw: ended ?? flawInTotals(testCase.players[0] as CasePlayer, run.stdout),
    };
  }
  // The assignment says nothing of an exit status, or of what follows the card.
  const isHarmless =
    run.ending === 'crashed' &&
    !run.wasKilled &&
    (run.stderr.trim() === '' || OUT_OF_INPUT.test(run.stderr));
  if (ended && !isHarmless) return { case: testCase, flaw: ended };
  const flaw = flawInCard(testCase, run.stdout);
  return { case: testCase, flaw: flaw?.kind === 'no-scores' ? (ended ?? flaw) : flaw };
}
