import type { Draft, Place } from '../../common/diagnostic.js';
import { remembering } from '../../common/remember.js';
import { findDates, isMonth, WEEK, WEEKDAYS } from '../notation/dates.js';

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
 * Whether the words are like a title's. So are "Tom Weeks" and "Summer", so this never settles that a
 * line is no score: its shape does, beside the lines round it.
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

const SUM = '(?:sub-?|grand )?totals?';
const FIGURE = `${SUM}|averages?|avg|series|handicap|hdcp|hcp|scratch|points|pts|opponents?|opp|diff(?:erence)?`;
const FILLER =
  'team|league|game|games|week|weekly|wk|season|night|nightly|high|low|sum|pins|pinfall|score|scores|running|cumulative|overall|match|won|lost|wins|losses|with|without|incl|w|for|of|over|under|per|and|all|the';
const WHOLE_SUMMARY = new RegExp(`^[^\\p{L}]*(?:(?:${FIGURE}|${FILLER})(?:[^\\p{L}]+|$))+$`, 'iu');
const SUMMARY_CORE = new RegExp(
  `\\b(?:${FIGURE})\\b|^(?:(?:team|week|weekly|night|nightly|season) )?(?:team|sum|high|low|score)(?: (?:game|score|pins))?\\W*$`,
  'i',
);
const SUMMARY_START = new RegExp(`^(?:${FIGURE})(?:\\s*[:(]| (?:for|of|with|per)\\b)`, 'i');
const SUMMARY_END = new RegExp(
  `[\\s(](?:(${SUM})|averages?|avg|series|handicap|hdcp|hcp)\\W*$`,
  'i',
);

export type Statistic = 'sum' | 'mean' | 'max' | 'min';

/** What a name says of its row. Only `summary` settles anything without the row's figures. */
export type Label =
  /** "Team total". */
  | { readonly kind: 'summary' }
  /** "Hawks total". */
  | { readonly kind: 'ends-in-total' }
  /** "Below Average", "High". */
  | { readonly kind: 'possible'; readonly of?: Statistic }
  /** "Max": a statistic that is also a person's name. */
  | { readonly kind: 'statistic'; readonly of: Statistic }
  /** A count, such as "Strikes". `isName` is set if it is also a person's name, such as "Won". */
  | { readonly kind: 'tally'; readonly isName: boolean };

const LONE_WORDS: readonly (readonly [RegExp, Label])[] = [
  [/^(max|best)$/, { kind: 'statistic', of: 'max' }],
  [/^(min|worst|low)$/, { kind: 'statistic', of: 'min' }],
  [/^(mean|median)$/, { kind: 'statistic', of: 'mean' }],
  [/^high$/, { kind: 'possible', of: 'max' }],
  [/^(sum|score)$/, { kind: 'possible', of: 'sum' }],
  [
    /^(spot|side pot|bonus|dummy|ghost|bye|h\/c|(?!handicap)h.nd[iy].ap|vs?\.? .+|(last|next|this) (week|season|year))$/,
    { kind: 'possible' },
  ],
  [/^(lane|won|win|marks)$/, { kind: 'tally', isName: true }],
  [
    /^(lanes|losses|(games? )?(lost|tied?)|games? won|(win|strike|spare|split|open|foul)s)$/,
    { kind: 'tally', isName: false },
  ],
];

export const labelOf = remembering((name): Label | false => {
  const word = name.toLowerCase().replace(/\W{1,9}$/, '');
  const lone = LONE_WORDS.find(([spelling]) => spelling.test(word));
  if (lone) return lone[1];
  // In a Baker game a team's bowlers take the frames in turn.
  if (/^(team )?bakers? ((games?|sets?|totals?)\b|#?\d\d?$)/i.test(name)) {
    return { kind: 'summary' };
  }
  if (!SUMMARY_CORE.test(name)) {
    return /\s(games|scores|high|best|wins|losses)$/.test(name) && { kind: 'possible' };
  }
  if (WHOLE_SUMMARY.test(name) || SUMMARY_START.test(name)) return { kind: 'summary' };
  const end = SUMMARY_END.exec(name);
  return end ? { kind: end[1] ? 'ends-in-total' : 'possible' } : false;
});

export function isSummaryLabel(name: string): boolean {
  const label = labelOf(name);
  return label !== false && label.kind === 'summary';
}

const ASIDE =
  /^(\p{L}+[ _-])?(averages?|avgs?|(handicaps?|hdcps?)( scores)?|dues( owed| paid)?|fees|payments?|prizes?( fund)?|money|lockers?|high[ _-](games?|series|scores?)|highs|leaders|awards)[ :]*$/iu;

/** Whether a title, or the name of a tab or file, says that its figures are no games: "Dues", "High games". */
export function headsNoGames(title: string): boolean {
  return ASIDE.test(title);
}

/** The same, unless it may as well be a team's name: "Below Average", "Easy Money". */
export function surelyHeadsNoGames(title: string): boolean {
  const [whole, first] = ASIDE.exec(title) ?? [];
  return (
    whole !== undefined && (first === undefined || (isWholeLabel(first) && !/^the/i.test(first)))
  );
}

/** `name` is that of a title, tab or file that may be about something else. */
export function asideOrGames(name: string, place: Place, where: string = 'under'): Draft {
  return {
    code: 'aside-or-games',
    message: `are the figures ${where} "${name}" games?`,
    hint: `If they are, ${where === 'under' ? 'call it Scores' : 'write their date or number there'}. If not, move them, or head them as what they are, such as Paid.`,
    answers: [
      { label: 'they are games', options: { players: [name] } },
      { label: 'they are not', options: { notPlayers: [name] } },
    ],
    cause: name,
    place,
  };
}

/** The name in a title such as "Bowler: Ann Lee". */
export function playerInTitle(title: string): string | undefined {
  const name = /^[-\s]*(?:name|player|bowler)\s*[:=][\s,;]*("?\p{L}.*?)[\s,;]*$/iu.exec(title)?.[1];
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

/** "Ann" or "Ann Lee". */
export function isPersonsName(name: string): boolean {
  return /^\p{Lu}\p{Ll}+( \p{Lu}[\p{L}'’]+)?$/u.test(name) && isPlainName(name) && !isMonth(name);
}

/** "Lanes were oiled to", and not "Ann Lee" or "ann lee". */
export function isSentence(text: string): boolean {
  return /^\p{Lu}.* \p{Ll}\S*$|^(\S+ ){4}/u.test(text);
}
