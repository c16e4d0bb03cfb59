import type { Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { cannotBeGame } from '../judge/summaries.js';
import { type Line, placeOfTokens, type Token } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { seriesMismatch } from '../settle/written.js';
import type { ListLine } from './line.js';

/** A figure of a line that the others give: where it stands, and what it is of them. */
interface Derived {
  readonly at: 'first' | 'last';
  readonly is: 'sum' | 'mean' | 'sum, and then mean';
}

const DERIVED: readonly Derived[] = [
  { at: 'last', is: 'sum, and then mean' },
  { at: 'last', is: 'sum' },
  { at: 'first', is: 'sum' },
  { at: 'last', is: 'mean' },
  { at: 'first', is: 'mean' },
];

/** The games of a line, and the figures that stand apart from them. */
function parted(
  figures: readonly Token[],
  { at, is }: Derived,
): { games: Token[]; apart: Token[] } {
  const games = [...figures];
  const width = is === 'sum, and then mean' ? 2 : 1;
  return { games, apart: games.splice(at === 'first' ? 0 : -width, width) };
}

function totalsOf(figures: readonly Token[]): number[] {
  return figures.map(({ text }) => parseTotal(text) ?? 0);
}

function fits(figures: readonly Token[], derived: Derived): boolean {
  const { games, apart } = parted(figures, derived);
  const [sum, [first = 0, second = first]] = [sumOf(totalsOf(games)), totalsOf(apart)];
  const isMean = Math.abs(second - sum / games.length) < 1 && new Set(totalsOf(games)).size > 1;
  return (
    games.length > 1 && (derived.is === 'mean' || first === sum) && (derived.is === 'sum' || isMean)
  );
}

/** A sum above 300 is no game. */
function isSurely(figures: readonly Token[], derived: Derived): boolean {
  return fits(figures, derived) && totalsOf(parted(figures, derived).apart).some(cannotBeGame);
}

/** What is made of the figures of a list's lines. */
export interface ListPlan {
  readonly derived: Derived | undefined;
  readonly isSure: boolean;
}

/** A list's lines are read alike: what most of them have in one place is a series or an average on all. */
export function planOfList(reads: readonly (ListLine | undefined)[]): ListPlan {
  const lines = reads.flatMap((read) =>
    read && !read.series && read.figures.length > 2 ? [read.figures] : [],
  );
  const derived = DERIVED.find((one) => {
    const fitting = lines.filter((figures) => fits(figures, one)).length;
    // One line is its own mean by chance too often, and two of three.
    return one.is === 'mean'
      ? fitting > 1 && fitting * 4 > lines.length * 3
      : fitting * 2 > lines.length;
  });
  return {
    derived,
    isSure: derived !== undefined && lines.some((figures) => isSurely(figures, derived)),
  };
}

/** A line's games, and the question that they raise, if any. */
export function gamesOn(
  { name, figures, series }: ListLine,
  line: Line,
  plan: ListPlan,
): { games: readonly Token[]; doubts: Draft[] } {
  const checked = (games: readonly Token[], sum: Token): ReturnType<typeof gamesOn> => {
    const made = sumOf(totalsOf(games));
    const isRight = parseTotal(sum.text) === made;
    return {
      games,
      doubts: isRight ? [] : [seriesMismatch(name, sum.text, made, placeOfTokens(line, [sum]))],
    };
  };
  if (series) return checked(figures, series);
  const own = figures.length > 2 ? DERIVED.find((one) => isSurely(figures, one)) : undefined;
  const derived = own ?? (figures.length > 2 ? plan.derived : undefined);
  if (!derived) return { games: figures, doubts: [] };
  const { games, apart } = parted(figures, derived);
  const read = derived.is === 'mean' ? { games, doubts: [] } : checked(games, apart[0] as Token);
  if (own || plan.isSure) return read;
  const question: Draft = {
    code: 'sum-or-game',
    message: `is the ${derived.at} figure of these lines a game? It is the ${derived.is} of the others`,
    hint: 'Put a header above them, such as "Name Game 1 Game 2 Total".',
    proposes: 'it is no game',
    cause: `${derived.at} ${derived.is}`,
    place: placeOfTokens(line, apart),
  };
  return { games, doubts: [question, ...read.doubts] };
}
