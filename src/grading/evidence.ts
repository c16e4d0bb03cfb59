import { groupBy } from '../common/groups.js';
import type { Frames } from '../score/rules.js';
import { rightTotals } from './cases.js';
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

function answersIn({ others = [], ...first }: Flaw): Answer[] {
  return [first, ...others].flatMap(({ player, actual }) =>
    player && actual ? { frames: player.frames, actual } : [],
  );
}

function reproduces(mistake: Mistake, { frames, actual }: Answer): boolean {
  return String(totalsWith(frames, [mistake])) === String(actual);
}

/**
 * The classic mistakes that give exactly the program's wrong totals, and that would have failed no case
 * which it passed. Those that explain the same games are grouped, and the group that explains most is first.
 */
export function likeliestMistakes(verdicts: readonly Verdict[]): Mistake[][] {
  const answers = verdicts.flatMap(({ flaw }) => (flaw?.kind === 'wrong' ? answersIn(flaw) : []));
  const isRight = ({ frames, actual }: Answer): boolean =>
    String(rightTotals(frames)) === String(actual);
  const wrong = [...new Map(answers.map((one) => [JSON.stringify(one), one])).values()].filter(
    (one) => !isRight(one),
  );
  const passed = verdicts.flatMap((verdict) => (verdict.flaw ? [] : verdict.case.players));
  const right = [
    ...answers.filter(isRight),
    ...passed.map(({ frames }) => ({ frames, actual: rightTotals(frames) })),
  ];
  const fitting = MISTAKES.map((mistake) => ({
    mistake,
    games: wrong.flatMap((one, at) => (reproduces(mistake, one) ? at : [])),
  }))
    .filter(
      ({ mistake, games }) =>
        games.length >= FEWEST_GAMES && right.every((one) => reproduces(mistake, one)),
    )
    .sort((a, b) => b.games.length - a.games.length);
  return [...groupBy(fitting, ({ games }) => String(games)).values()].map((own) =>
    own.map(({ mistake }) => mistake),
  );
}
