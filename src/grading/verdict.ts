import { clip } from '../common/words.js';
import { flawInCard } from './card.js';
import type { Case, CasePlayer, Task } from './cases.js';
import { compare, type Flaw, lacksTenth, type Run } from './flaws.js';
import { playersNamedIn } from './parts.js';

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

/** As when a program waits for "Press Enter to exit", or asks for another file. */
const OUT_OF_INPUT = /EOFError|NoSuchElementException|EndOfStream|end of (file|input)/i;

/** Java's words, and Tk's, for a window that has no screen to open on. */
const NO_SCREEN = /HeadlessException|TclError: (no display|couldn't connect)/;

const ANOTHER_GAME = /\b(another|again|more|new|next|continue)\b[^\n?]{0,40}(\?|[([]y(es)?\/n)/gi;
const MOST_OFFERS = 3;
/** How many characters of endless output are searched for a card. */
const LONGEST_CARD = 64 * 1024;

function flawInCardRun(testCase: Case, run: Run): Flaw | undefined {
  const ended = flawInEnding(run);
  const isEndless = run.ending === 'timed-out' || run.ending === 'flooded';
  const output = isEndless ? run.stdout.slice(0, LONGEST_CARD) : run.stdout;
  // What a program does once it has offered another game is no part of the assignment.
  const offers = [...output.matchAll(ANOTHER_GAME)].slice(0, MOST_OFFERS);
  if (offers.some(({ index }) => !flawInCard(testCase, output.slice(0, index)))) return undefined;
  // Nor is its exit status, or a wait that follows the card.
  const isHarmless =
    isEndless || (!run.wasKilled && (run.stderr.trim() === '' || OUT_OF_INPUT.test(run.stderr)));
  const flaw = flawInCard(testCase, output);
  if (ended && !isHarmless) return { ...ended, mayBeRight: !flaw };
  const isUnfinished =
    flaw && (/^(no-scores|first-only|final-score)$/.test(flaw.kind) || lacksTenth(flaw));
  if (isUnfinished) return ended ?? flaw;
  // A slow program that draws its card after each frame was stopped part of the way through.
  return flaw && ended?.kind === 'timed-out' ? { ...ended, mayBeRight: true } : flaw;
}

export function judge(task: Task, testCase: Case, run: Run): Verdict {
  const { players } = testCase;
  if (task === 'totals') {
    const flaw = flawInEnding(run) ?? flawInTotals(players[0] as CasePlayer, run.stdout);
    return { case: testCase, flaw };
  }
  const flaw = flawInCardRun(testCase, run);
  if (!flaw) return { case: testCase };
  const names = players.map(({ name }) => name);
  const wasRead =
    run.skippedFile === false || playersNamedIn(run.stdout.slice(0, LONGEST_CARD), names).size > 0;
  const wrote = (run.stdout + run.stderr).length;
  const opensWindow = NO_SCREEN.test(run.stderr);
  const lookedElsewhere = run.skippedFile === true && !wasRead && wrote > 0;
  return { case: testCase, flaw: { ...flaw, wasRead, wrote, opensWindow, lookedElsewhere } };
}
