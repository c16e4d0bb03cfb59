import { remembering } from '../../common/remember.js';
import {
  isSummary,
  JOINING_WORDS,
  setOf,
  SUMMARY_WORDS,
  wordsIn,
} from '../../parse/notation/labels.js';

// The words that raise a question about a name or a title, and the counts that are left out.

const COUNTS = /^(strikes|spares|splits|opens|wins)$/i;
const SMALL_COUNTS = /^(won|lost|lanes?|marks)$/i;
/** Figures under these may be something other than one bowler's games. */
const NOT_GAMES = setOf('baker due fee prize fund payout paid money owed locker');
/** As a name, these may be a person or a statistic. */
const STATISTICS = setOf('goal target sum ave mean median high');
const SQUADS = setOf('varsity jv boy girl men women');
const ABOUT_BOWLING =
  setOf(`bowling bowl score game league night result practice match matches round log
  season session tournament sheet table data`);

/** These words label a row of small counts. Beside larger figures they are names. */
export function isCount(name: string, figures: readonly number[]): boolean {
  const most = COUNTS.test(name) ? 39 : SMALL_COUNTS.test(name) ? 12 : undefined;
  return most !== undefined && figures.every((figure) => figure <= most);
}

/** "Top score", "JV games" and "Personal best". The last word of "Mo Games" has a capital. */
const ENDS_AS_LABEL = / (games?|scores?|week|best|won)$/;

/** The first word of "Average Joe". If such a row is a summary after all, its figures show it. */
const NICKNAME = /^(Total|Average)(?= \p{Lu}\p{Ll}+$)/u;

/** "Hawks total", "Baker", "Varsity Baker" and "Prize fund", but not "Ann Baker". */
export const mayBeLabel = remembering((name): boolean => {
  const words = wordsIn(name);
  const isDoubtful = (word: string): boolean => NOT_GAMES.has(word) || STATISTICS.has(word);
  const isPlain = (word: string): boolean =>
    isDoubtful(word) || JOINING_WORDS.has(word) || SQUADS.has(word);
  return (
    /^(#\p{L}|h\/c$|bye$|vs\b)|\bbaker games?$/iu.test(name) ||
    ENDS_AS_LABEL.test(name) ||
    wordsIn(name.replace(NICKNAME, '')).some((word) => SUMMARY_WORDS.has(word)) ||
    (words.some(isDoubtful) && words.every(isPlain))
  );
});

/** In the date column, even words such as "Max" and "Best", which could be names, are labels. */
export function isLabelForDate(cell: string): boolean {
  return !/\d/.test(cell) && (mayBeLabel(cell) || /^(best|max|min|low)$/i.test(cell));
}

/** Whether a title says that the scores under it include a handicap. */
export function namesHandicapScores(title: string): boolean {
  return /^(handicap|hdcp)( scores| games)?$|\bwith (handicap|hdcp)\b/i.test(title);
}

/** Whether a title such as "Dues" or "High games" says that its figures may be no games. */
export function namesOtherFigures(title: string): boolean {
  const words = wordsIn(title);
  const isFigureWord = (word: string): boolean =>
    SUMMARY_WORDS.has(word) && !/^(scratch|team)/.test(word);
  return (
    (isSummary(title) && words.some(isFigureWord) && !words.includes('league')) ||
    /\b(averages|handicaps|standings|highs|leaders|awards|summary|leaderboard|high (game|score)s?|of the week)\b/.test(
      words.join(' '),
    ) ||
    namesHandicapScores(title) ||
    words.some((word) => NOT_GAMES.has(word))
  );
}

/** A name such as "Practice log", which is nobody's. */
export function isOnlyAboutBowling(name: string): boolean {
  return wordsIn(name).every((word) => ABOUT_BOWLING.has(word) || /^\d/.test(word));
}

export function isAboutBowling(title: string): boolean {
  return wordsIn(title).some((word) => ABOUT_BOWLING.has(word) || word === 'lanes');
}
