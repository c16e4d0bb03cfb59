import { FRAMES } from '../score/rules.js';
import { type CasePlayer, rightTotals } from './cases.js';
import { stepsOf } from './find-scores.js';

/** How one run of a program went. */
export interface Run {
  readonly ending: 'finished' | 'crashed' | 'timed-out' | 'flooded';
  /** The ending in words, such as "exited with status 3". */
  readonly how: string;
  /** Whether a signal ended it, and not its own exit. */
  readonly wasKilled?: boolean;
  /** Whether nothing shows that it read the case's file. */
  readonly skippedFile?: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/** Why a case failed. */
export interface Flaw {
  readonly kind:
    | Exclude<Run['ending'], 'finished'>
    | 'not-run'
    | 'class'
    | 'no-scores'
    | 'wrong'
    | 'wrong-player'
    | 'frame-scores'
    | 'final-score'
    | 'wrong-total'
    | 'wrong-winner'
    | 'later-card'
    | 'first-only'
    | 'same-scores'
    | 'runs-on';
  readonly reason: string;
  readonly player?: CasePlayer;
  /** The first frame that is wrong, and all the totals that were printed. */
  readonly frame?: number;
  readonly actual?: readonly number[];
  /** The program's own words, where they show the cause. */
  readonly printed?: string | undefined;
  /** The totals that the card shows were worked out for each player, however it shows them. */
  readonly workedOut?: ReadonlyMap<CasePlayer, readonly number[]>;
  /** Whether the card has every right total all the same, or was cut short. */
  readonly mayBeRight?: boolean;
  /** Whether it read the file, or printed a name from it. */
  readonly wasRead?: boolean;
  /** How many characters the program wrote. */
  readonly wrote?: number;
  readonly opensWindow?: boolean;
  /** Whether it ran, and did not read the case's file. */
  readonly lookedElsewhere?: boolean;
  /** For the `Player` class: the calls that show it. */
  readonly calls?: readonly string[];
}

export function lacksTenth({ frame, actual }: Flaw): boolean {
  return frame === FRAMES && actual?.length === FRAMES - 1;
}

export function compare(player: CasePlayer, actual: readonly number[]): Flaw | undefined {
  const expected = rightTotals(player.frames);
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
