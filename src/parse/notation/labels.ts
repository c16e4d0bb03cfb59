import { remembering } from '../../common/remember.js';
import { findDates, isMonth, WEEK, WEEKDAYS } from './dates.js';

// The words that people put where a name could be.

/** With any one of these, a line may be a title. */
const TITLE_WORDS = new Set([
  ...`week weeks wk game games lanes league night season series session practice tournament score scores result
  results bowl bowling alley center centre total totals average averages avg handicap winner assignment homework`.split(
    /\s+/,
  ),
  ...WEEKDAYS,
]);

/**
 * A line may be a title if all its words are title words or these. One of these is not enough: Lois
 * Lane and Jimmy Page are people.
 */
const PLAIN_WORDS = new Set(
  `age am and area at away basis bowlers card case cis class comp cost count course cpsc cs csc cse date
  day division dues example exercise fall fee file final first for frame frames grade group hdcp high home
  id lab lane length low match month next no notes number of oil on page pair part pattern period phone
  pins players pm points project pts room round sample second section set sheet spares splits spring squad
  paid highway route strikes summer table teams temp test the third time version winter year`.split(
    /\s+/,
  ),
);

/** Whether it has nothing but a title's words, and perhaps a letter: "Summer", "Spring league", "Squad B". */
function isWholeLabel(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  return words.length > 0 && words.every((word) => TITLE_WORDS.has(word) || PLAIN_WORDS.has(word));
}

/**
 * Whether the words are like a title's. Names such as "Tom Weeks" and "Summer" pass too, so this alone
 * must not decide that a line is no score.
 */
export const isLikeTitle = remembering((text): boolean => {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return (
    words.some((word) => TITLE_WORDS.has(word)) ||
    / (by|to|of|in|at|for|on|is|was)$/.test(text) ||
    (isWholeLabel(text) && !/(^|\s)(?!a\b)\p{L}\b/iu.test(text))
  );
});

const GAME_LABEL =
  /(?<![\p{L}\d])((game|gm|g|round) ?#? ?\d{1,3}|(1st|2nd|3rd|\dth|first|second|third) game)(?![\p{L}\d])/giu;
const FIELD =
  /^[-*\s"]*(#?\d{1,3}|frames?|rolls?|balls?|marks|throws|scores?|game|line|pins)?["\s]*$/i;
const EDGES = /^[\s:,;(|*–—-]+|[\s:,;(|–—-]{1,80}$/g;

/** The name in what stands before a game: "Ann" in "Ann, game 2", and none in "Game 2" or "frames". */
export const withoutLabels = remembering((text): string => {
  if (FIELD.test(text)) return '';
  if (!/\d|game/i.test(text)) return text;
  const rest = findDates(text).rest.replace(WEEK, ' ').replace(GAME_LABEL, ' ');
  if (!/\s\s|^\s|\s$/.test(rest)) return text;
  return rest
    .replace(/\(\s*\)/, '')
    .replace(EDGES, '')
    .replace(/\s+/g, ' ');
});

export function setOf(words: string): Set<string> {
  return new Set(words.split(/\s+/).flatMap((word) => [word, `${word}s`]));
}

/** docs/guessing.md lists these. A name of nothing but these and joining words is no bowler's. */
export const SUMMARY_WORDS =
  setOf(`total subtotal average avg series handicap hdcp hcp scratch point
  pts team opponent opp difference diff pinfall`);
export const JOINING_WORDS =
  setOf(`grand weekly week season league game score pin high low with w and
  of per plus our night running overall final`);

/** The words in lower case. "teamTotal2" has three. */
export function wordsIn(text: string): string[] {
  const parted = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return parted.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/** "Total", "Team total", "Week 3 total" and "Weekly high", but not "Team 2" or "Below Average". */
export const isSummary = remembering((text): boolean => {
  const words = wordsIn(text.replace(WEEK, 'week'));
  // In a Baker game a team's bowlers take the frames in turn.
  if (/^(team )?bakers? (games?( \d+)?|\d+)$/.test(words.join(' '))) return true;
  const isListed = words.every((word) => SUMMARY_WORDS.has(word) || JOINING_WORDS.has(word));
  return isListed && (words.length > 1 || words.some((word) => SUMMARY_WORDS.has(word)));
});

/** The name in a title such as "Bowler: Ann Lee". */
export function playerInTitle(title: string): string | undefined {
  const name = /^[-\s]*(?:name|player|bowler)\s*[:=][\s,;]*([^\s,;].*?)[\s,;]*$/iu.exec(title)?.[1];
  return name?.replace(/^"([^"]*)"$/, '$1');
}

/** What a spreadsheet shows when a formula fails. */
export function isErrorValue(text: string): boolean {
  return (
    (text.startsWith('#') || text.startsWith('E')) && /^(#(N\/A|[A-Z/0]+[!?])|Err:\d+)$/.test(text)
  );
}

/** Up to four words, as a name has. */
export function isShapedLikeName(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}.,'’-]*( [\p{L}\p{M}.'’"()-]+){0,3}$|^(player|bowler) \d+$/iu.test(text);
}

/** A name with nothing in it that a title would have. */
export function isPlainName(name: string): boolean {
  return !/\d|^(data|log)$/i.test(name) && !isLikeTitle(name);
}

/** Whether a title could be a bowler, as "Ann" and "Ann Lee" could. */
export function isPersonsName(name: string): boolean {
  return /^\p{Lu}\S+( \p{Lu}\S*){0,2}$/u.test(name) && isPlainName(name) && !isMonth(name);
}

/** "Lanes were oiled to", and not "Ann Lee" or "ann lee". */
export function isSentence(text: string): boolean {
  return /^\p{Lu}.* \p{Ll}\S*$|^(\S+ ){4}/u.test(text);
}
