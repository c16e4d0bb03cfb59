import { groupBy } from '../common/groups.js';
import { type CasePlayer, rightTotals } from './cases.js';
import { type Mistake, MISTAKES, totalsWith } from './mistakes.js';
import type { Verdict } from './verdict.js';

/** A game, and the totals that a program gave for it. */
type Answer = readonly [player: CasePlayer, totals: readonly number[]];

/** One game can fit a mistake by chance. */
const FEWEST_GAMES = 2;

function answersIn({ flaw, case: { players } }: Verdict): Answer[] {
  if (!flaw) return players.map((player) => [player, rightTotals(player.frames)]);
  const { kind, player, actual, workedOut } = flaw;
  if (kind !== 'wrong' || !player || !actual) return [];
  return workedOut ? [...workedOut] : [[player, actual]];
}

function isRight([{ frames }, totals]: Answer): boolean {
  return String(rightTotals(frames)) === String(totals);
}

/**
 * The classic mistakes that give exactly the program's wrong totals, and that would have spoilt no game
 * which it got right. Those that explain the same games are grouped, and the group that explains most is first.
 */
export function likeliestMistakes(verdicts: readonly Verdict[]): Mistake[][] {
  const answers = verdicts.flatMap(answersIn);
  const fitting = MISTAKES.flatMap((mistake) => {
    const fits = ([{ frames }, totals]: Answer): boolean =>
      String(totalsWith(frames, mistake)) === String(totals);
    const explained = answers.filter((answer) => !isRight(answer) && fits(answer));
    const games = [...new Set(explained.map(([{ frames }]) => JSON.stringify(frames)))];
    const isLikely = games.length >= FEWEST_GAMES && answers.filter(isRight).every(fits);
    return isLikely ? { mistake, games } : [];
  }).sort((a, b) => b.games.length - a.games.length);
  return [...groupBy(fitting, ({ games }) => String(games)).values()].map((own) =>
    own.map(({ mistake }) => mistake),
  );
}
