import type { Frames } from '../score/rules.js';
import { rightTotals } from './cases.js';
import { stepsOf } from './find-scores.js';
import type { Flaw } from './flaws.js';
import { type Mistake, MISTAKES, totalsWith } from './mistakes.js';
import type { Verdict } from './verdict.js';

/** The totals that a program gave for one game. */
interface Answer {
  readonly frames: Frames;
  readonly actual: readonly number[];
}

/** One game can fit a mistake by chance. */
const FEWEST_GAMES = 2;
/** A ball that is misread moves the next player's too, so a few games may fit nothing. */
const GAMES_FOR_EACH_MISFIT = 3;

function answersIn({ others = [], ...first }: Flaw): Answer[] {
  return [first, ...others].flatMap(({ player, actual }) =>
    player && actual ? { frames: player.frames, actual } : [],
  );
}

function reproduces(mistakes: readonly Mistake[], { frames, actual }: Answer): boolean {
  return String(totalsWith(frames, mistakes)) === String(actual);
}

/**
 * Counts the games that adding `mistake` to `others` would change: those where the program's frames
 * match the change, and those where they do not.
 */
function weigh(
  mistake: Mistake,
  others: readonly Mistake[],
  answers: readonly Answer[],
): [fits: number, misfits: number] {
  let [fits, misfits] = [0, 0];
  for (const { frames, actual } of answers) {
    const [without, made, found] = [
      totalsWith(frames, others),
      totalsWith(frames, [...others, mistake]),
      actual,
    ].map(stepsOf);
    const changed = frames.flatMap((_, at) => (made?.[at] === without?.[at] ? [] : at));
    if (changed.some((at) => made?.[at] !== found?.[at])) misfits++;
    else if (changed.length > 0) fits++;
  }
  return [fits, misfits];
}

/**
 * The fewest classic mistakes that explain the program's totals. Mistakes that give identical
 * totals are grouped together.
 */
export function likeliestMistakes(verdicts: readonly Verdict[]): Mistake[][] {
  const wrong = verdicts.flatMap(({ flaw }) => (flaw?.kind === 'wrong' ? answersIn(flaw) : []));
  const answers = [...new Map(wrong.map((answer) => [JSON.stringify(answer), answer])).values()];
  const passed = verdicts.flatMap((verdict) => (verdict.flaw ? [] : verdict.case.players));
  const possible = MISTAKES.filter(
    (mistake) =>
      answers.length > 0 &&
      passed.every(({ frames }) => reproduces([mistake], { frames, actual: rightTotals(frames) })),
  );
  const explained = (mistakes: readonly Mistake[]): number =>
    answers.filter((answer) => reproduces(mistakes, answer)).length;
  const chosen: Mistake[] = [];
  const found: Mistake[][] = [];
  for (;;) {
    const gains = possible.map((mistake) => {
      const [fits, misfits] = weigh(mistake, chosen, answers);
      const isBorneOut = fits >= Math.max(FEWEST_GAMES, misfits * GAMES_FOR_EACH_MISFIT);
      return isBorneOut ? explained([...chosen, mistake]) - explained(chosen) : 0;
    });
    const best = possible[gains.indexOf(Math.max(1, ...gains))];
    if (!best) return found;
    const totalsBy = (mistake: Mistake): string =>
      String(answers.map(({ frames }) => totalsWith(frames, [...chosen, mistake])));
    found.push([
      best,
      ...possible.filter((other) => other !== best && totalsBy(other) === totalsBy(best)),
    ]);
    chosen.push(best);
  }
}
