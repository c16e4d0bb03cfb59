import type { Answer } from '../common/answers.js';
import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { listOf } from '../common/words.js';
import type { Bowler } from './bowlers.js';
import type { Night } from './occasions.js';
import { repeatedGames, rowsOf } from './repeats.js';
import type { Scores } from './scores.js';

/** The rows that two nights share. */
interface Overlap {
  readonly nights: readonly [earlier: Night, later: Night];
  readonly example: string;
  /** The later night's scores in them. */
  readonly copies: number[];
}

const GAMES_SHOWN = 6;

/** Nights of one known occasion are compared game by game elsewhere, and those of two are different nights. */
function cannotBeCompared(one: Night, other: Night): boolean {
  const bothHave = (part: 'date' | 'week'): boolean =>
    one[part] !== undefined && other[part] !== undefined;
  return one.source !== other.source && !bothHave('date') && !bothHave('week');
}

export function leavingOut(...nights: readonly Pick<Night, 'source'>[]): Answer[] {
  return nights.map(({ source }) => ({
    label: `leave out "${source}"`,
    options: { notPlayers: [source] },
  }));
}

/** The question for two files or tabs of which one may correct the other. */
export function filesDisagree(message: string, ...nights: readonly Pick<Night, 'source'>[]): Draft {
  return {
    code: 'files-disagree',
    message,
    hint: 'If one file corrects the other, remove the old one.',
    proposes: 'both count',
    answers: leavingOut(...nights),
  };
}

/**
 * Finds rows of totals that are in two files or tabs, where no date or week shows that they are one night's:
 * a week's tab and a team's, or a file and its correction. `copies` are what is not to count if that is accepted.
 */
export function overlapsOf(
  bowlers: readonly Bowler[],
  nights: readonly Night[],
  scores: Scores,
): { copies: Set<number>; questions: [file: string, question: Draft][] } {
  const kinds = groupBy(nights, ({ date, week }) => `${typeof date} ${typeof week}`);
  const samples = [...kinds.values()].flatMap(([first, ...others]) => [
    first,
    others.find(({ source }) => source !== first.source) ?? first,
  ]);
  const mayOverlap = samples.some((one) => samples.some((other) => cannotBeCompared(one, other)));
  const overlaps = new Map<string, Overlap>();
  const bowled = new Map<Night, Map<string, number>>();
  const ids = new Map(nights.map((night, at) => [night, at]));

  for (const { name, scores: own, counts } of mayOverlap ? bowlers : []) {
    if (counts.games === own.length) continue;
    const firsts = new Map<string, Night>();
    const compare = (night: Night, row: readonly number[]): void => {
      const totals = row.map((score) => String(scores.totalOf(score)));
      const first = firsts.get(totals.join()) ?? night;
      firsts.set(totals.join(), first);
      if (new Set(totals).size < 2 || !cannotBeCompared(first, night)) return;
      const key = `${ids.get(first) ?? ''} ${ids.get(night) ?? ''}`;
      const example = `${name} has ${listOf(totals.slice(0, GAMES_SHOWN))} in both`;
      const overlap = overlaps.get(key) ?? { nights: [first, night], example, copies: [] };
      overlaps.set(key, overlap);
      for (const score of row) overlap.copies.push(score);
    };
    for (const [night, games] of groupBy(own, (score) => scores.nightOf(score))) {
      bowled.set(night, (bowled.get(night) ?? new Map<string, number>()).set(name, games.length));
      for (const row of night.isNumbered ? rowsOf(games, scores) : [games]) compare(night, row);
    }
    // With one game a night, only a whole file shows that it is another's.
    for (const games of groupBy(own, (score) => scores.nightOf(score).source).values()) {
      const isOneANight =
        new Set(games.map((score) => scores.nightOf(score))).size === games.length;
      if (isOneANight && games.length > 2) compare(scores.nightOf(games[0]), games);
    }
  }

  const found = [...overlaps.values()].flatMap(({ nights: both, example, copies }) => {
    const [earlier, later] = both.map((night) => bowled.get(night));
    // As many as could be the same.
    const shared = [...(later ?? [])].reduce(
      (sum, [name, games]) => sum + Math.min(games, earlier?.get(name) ?? 0),
      0,
    );
    const isWhole = copies.length >= shared;
    if (copies.length * 2 < shared) return [];
    const message = `are the games in "${both[1].source}" also in "${both[0].source}"? ${example}`;
    const question: Draft = isWhole
      ? repeatedGames(message, both[1].source)
      : {
          code: 'files-disagree',
          message: `${message}, and others differ`,
          hint: 'If one corrects the other, remove the old one.',
          answers: leavingOut(...both),
          proposes: 'both count',
        };
    return { file: both[1].file, question, copies: isWhole ? copies : [] };
  });
  return {
    copies: new Set(found.flatMap(({ copies }) => copies)),
    questions: found.map(({ file, question }) => [file, question]),
  };
}
