import { remembering } from '../../common/remember.js';
import { findDates, WEEK } from '../notation/dates.js';

// The words that people put where a name could be.

/** Any one of these makes a title of a line. */
const TITLE_WORD =
  /(?<!\p{L})(weeks?|wk|games?|lanes|league|night|season|series|session|practice|tournament|scores?|results?|bowl|bowling|alley|cent(er|re)|totals?|averages?|avg|handicap|winner|assignment|homework|(mon|tues|wednes|thurs|fri|satur|sun)day)(?!\p{L})/iu;

/** These make one only with nothing beside them, since Lois Lane and Jimmy Page are people. */
const PLAIN_WORDS = new Set(
  `a age am and area at away basis bowlers card case cis class comp cost count course cpsc cs csc cse date
  day division dues example exercise fall fee file final first for frame frames grade group hdcp high home
  id lab lane length low match max month next no notes number of oil on page pair part pattern period phone
  pins players pm points project pts room round sample second section set sheet spares splits spring squad
  paid highway route strikes summer table teams temp test the third time version winter year`.split(
    /\s+/,
  ),
);

/** Whether the words are no one's name: "Lane", "Spring league", "CS". */
export function isLabel(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  // A lone "A" or "Max" is somebody.
  if (words.length === 0 || /^\W*(a|max)\W*$/i.test(text)) return false;
  return (
    TITLE_WORD.test(text) ||
    / (by|to|of|in|at|for|on|is|was)$/.test(text) ||
    words.every((word) => PLAIN_WORDS.has(word))
  );
}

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

const SUM = '(?:sub-?|grand )?totals?';
const FIGURE = `${SUM}|averages?|avg|series|handicap|hdcp|hcp|scratch|points|pts|wins|losses|opponents?|opp|diff(?:erence)?`;
const FILLER =
  'team|league|game|games|week|weekly|wk|season|night|nightly|high|low|sum|pins|pinfall|score|scores|running|cumulative|overall|match|won|lost|with|without|incl|w|for|of|over|under|per|and|all|the';
const WHOLE_SUMMARY = new RegExp(`^[^\\p{L}]*(?:(?:${FIGURE}|${FILLER})(?:[^\\p{L}]+|$))+$`, 'iu');
const SUMMARY_CORE = new RegExp(
  `\\b(?:${FIGURE})\\b|^(?:(?:team|week|weekly|night|nightly|season) )?(?:team|sum|high|low|score)(?: (?:game|score|pins))?\\W*$`,
  'i',
);
const SUMMARY_START = new RegExp(`^(?:${FIGURE})(?:\\s*[:(]| (?:for|of|with|per)\\b)`, 'i');
const SUMMARY_END = new RegExp(`\\s(?:(${SUM})|averages?|avg|series|handicap|hdcp|hcp)\\W*$`, 'i');

/**
 * How far a row's name says that it is no bowler: `certain` for "Team total", `sum` for "Hawks
 * total", `possible` for "Below Average", and `name` for "Max" and "Won", which people are called.
 */
export const summaryLabel = remembering((name): 'certain' | 'sum' | 'possible' | 'name' | false => {
  if (
    /^(max|min|best|worst|mean|median|lanes?|won|lost|win|tied?|(strike|spare|mark|split|open|foul)s)\W*$/i.test(
      name,
    )
  ) {
    return 'name';
  }
  if (/^(spot|side pot|bonus|dummy|ghost)\W*$/i.test(name)) return 'possible';
  // In a Baker game a team's bowlers take the frames in turn.
  if (/^(team )?bakers? (games?|sets?|totals?)\b/i.test(name)) return 'certain';
  if (!SUMMARY_CORE.test(name)) return /\s(games|scores|high|best)$/.test(name) && 'possible';
  if (WHOLE_SUMMARY.test(name) || SUMMARY_START.test(name)) return 'certain';
  const end = SUMMARY_END.exec(name);
  return end ? (end[1] ? 'sum' : 'possible') : false;
});

const ASIDE =
  /^(\p{L}+[ _-])?(averages?|avgs?|(handicaps?|hdcps?)( scores)?|dues( owed| paid)?|fees|payments?|prizes?( fund)?|money|lockers?|high[ _-](games?|series|scores?)|highs|leaders|awards)[ :]*$/iu;

/** Whether a title, or the name of a tab or file, says that its figures are no games: "Dues", "High games". */
export function headsNoGames(title: string): boolean {
  return ASIDE.test(title);
}

/** The name in a title such as "Bowler: Ann Lee". */
export function playerInTitle(title: string): string | undefined {
  return /^[-\s]*(?:name|player|bowler)\s*[:=][\s,;]*"?(\p{L}[^"]*?)"?[\s,;]*$/iu.exec(title)?.[1];
}

/** What a spreadsheet shows when a formula fails. */
export function isErrorValue(text: string): boolean {
  return (
    (text.startsWith('#') || text.startsWith('E')) && /^(#(N\/A|[A-Z/0]+[!?])|Err:\d+)$/.test(text)
  );
}
