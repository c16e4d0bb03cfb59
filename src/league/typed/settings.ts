import { clip, listOf } from '../../common/words.js';
import { parseDate } from '../../parse/notation/dates.js';
import { narrow, parseTotal } from '../../parse/notation/numbers.js';
import { parseScoring } from '../../parse/notation/scorings.js';
import { PERFECT_GAME, type Scoring } from '../../score/rules.js';
import { SCORING_NAMES } from '../../score/scorings.js';

/** A league's settings. Undefined is "none", or for a size, or a number of games or weeks, "worked out". */
export interface Rules {
  readonly name: string | undefined;
  readonly teamSize: number | undefined;
  /** With no basis, it is of the difference between two line-ups. */
  readonly handicap: { readonly percent: number; readonly basis?: number } | undefined;
  readonly handicapLimit: number | undefined;
  readonly handicapRounding: 'dropped' | 'nearest';
  readonly enteringGames: number;
  readonly absentPenalty: number | `${number}%`;
  readonly vacancyScore: number;
  readonly gamePoints: number;
  readonly seriesPoints: number;
  readonly bowlerGamePoints: number;
  readonly bowlerSeriesPoints: number;
  readonly byeMargin: number;
  readonly secondHalfStarts: number | undefined;
  readonly minimumGames: number | undefined;
  readonly negativeHandicap: boolean;
  readonly legalLineUp: number | undefined;
  readonly typedFigures: 'checked' | 'used';
  readonly weeks: number | undefined;
  /** As YYYY-MM-DD. */
  readonly firstDate: string | undefined;
  readonly firstLane: number;
  readonly games: number | undefined;
  readonly positionRounds: readonly number[] | undefined;
  /** Undefined where the rules do not say. */
  readonly scoring: Scoring | undefined;
}

export interface Setting<Value> {
  readonly byDefault: Value;
  readonly explanation: string;
  /** What a value must be, in words. */
  readonly takes: string;
  /** Undefined for a bad value. */
  readonly read: (text: string) => Value | undefined;
  /** Whether a value has more likely lost or gained a digit than been meant. */
  readonly isUnlikely?: (value: Value) => boolean;
}

function whole(least: number, most: number): Pick<Setting<number>, 'takes' | 'read'> {
  return {
    takes: `a whole number from ${least} to ${most}`,
    read(text) {
      const value = parseTotal(text.replace(/^(week|wk)\s*/i, ''));
      return value !== undefined && value >= least && value <= most ? value : undefined;
    },
  };
}

/** Such as 2 or 0.5. */
export function parsePoints(text: string): number | undefined {
  const plain = narrow(text).replace(',', '.').replace(/ ?½$/, '.5');
  return /^(\d{1,4}(\.\d{1,3})?|\.\d{1,3})$/.test(plain) ? Number(plain) : undefined;
}

const POINTS = { takes: 'a number of points, such as 1 or 0.5', read: parsePoints };

function parseHandicap(text: string): Rules['handicap'] {
  const ofDifference = /^(\d+) ?(?:%|percent)? ?of (?:the )?(?:teams?'? )?difference$/i.exec(
    text,
  )?.[1];
  if (Number(ofDifference) <= 200) return { percent: Number(ofDifference) };
  const [, percent = NaN, basis = NaN] =
    /^(\d+) ?(?:%|percent)? ?(?:of|from) ?(\d+)$/i.exec(text)?.map(Number) ?? [];
  return percent <= 200 && basis <= PERFECT_GAME ? { percent, basis } : undefined;
}

function parsePenalty(text: string): Rules['absentPenalty'] | undefined {
  const percent = Number(/^(\d+) ?(?:%|percent)$/i.exec(text)?.[1]);
  // A spreadsheet keeps 10% as 0.1.
  const share = /^0?[.,]\d\d?$/.test(text) && Math.round(100 * Number(text.replace(',', '.')));
  return percent <= 100 || share ? `${share || percent}%` : whole(0, PERFECT_GAME).read(text);
}

function parseDay(text: string): string | undefined {
  const { monthFirst, dayFirst } = parseDate(text) ?? {};
  return monthFirst && dayFirst && monthFirst !== dayFirst ? undefined : (monthFirst ?? dayFirst);
}

function parseWeeks(text: string): number[] | undefined {
  const weeks = text
    .replace(/^weeks? ?/i, '')
    .split(/(?:[\s,;&]|and)+/)
    .filter(Boolean)
    .map(whole(1, 999).read);
  return weeks.every((week) => week !== undefined) ? [...new Set(weeks)] : undefined;
}

function oneOf<Value>(
  words: Readonly<Record<string, Value>>,
  takes: string,
): Pick<Setting<Value>, 'takes' | 'read'> {
  return { takes, read: (text) => new Map(Object.entries(words)).get(text.toLowerCase()) };
}

export const SETTINGS: { readonly [Key in keyof Rules]: Setting<Rules[Key]> } = {
  name: {
    byDefault: undefined,
    takes: 'text',
    read: clip,
    explanation: "The title of the sheet. Empty: the folder's or workbook's name.",
  },
  teamSize: {
    byDefault: undefined,
    ...whole(1, 20),
    explanation: 'Bowlers in a line-up. Empty: the commonest line-up.',
  },
  handicap: {
    byDefault: undefined,
    takes: 'a percentage and a basis, such as "90% of 220" or "90% of team difference"',
    read: parseHandicap,
    isUnlikely: ({ percent, basis = 200 } = { percent: 0 }) =>
      (percent > 0 && percent < 50) || basis < 100,
    explanation:
      'Pins a game: this percentage of the basis less the average, or "90% of team difference". Empty: none.',
  },
  handicapLimit: {
    byDefault: undefined,
    ...whole(0, PERFECT_GAME),
    explanation: 'The most handicap that a bowler gets a game, but not a vacancy. Empty: no limit.',
  },
  handicapRounding: {
    byDefault: 'dropped',
    ...oneOf({ dropped: 'dropped', nearest: 'nearest' } as const, '"dropped" or "nearest"'),
    explanation: 'A fraction of a pin of handicap is dropped, or goes to the nearest pin.',
  },
  enteringGames: {
    byDefault: 9,
    ...whole(0, 999),
    explanation: 'The entering average is used until a bowler has this many games.',
  },
  absentPenalty: {
    byDefault: 10,
    takes: `a whole number from 0 to ${PERFECT_GAME}, or a percentage such as 10%`,
    read: parsePenalty,
    isUnlikely: (penalty) => parseInt(String(penalty)) > 50,
    explanation:
      "An absentee (type a) scores the bowler's average less this: pins, or a share such as 10%.",
  },
  vacancyScore: {
    byDefault: 120,
    ...whole(0, PERFECT_GAME),
    isUnlikely: (score) => score > 0 && score < 50,
    explanation: 'The score of an empty place (a row named Vacant).',
  },
  gamePoints: {
    byDefault: 1,
    ...POINTS,
    explanation: 'For the team that wins a game, with handicap.',
  },
  seriesPoints: {
    byDefault: 1,
    ...POINTS,
    explanation: "For the team with the night's higher total.",
  },
  bowlerGamePoints: {
    byDefault: 0,
    ...POINTS,
    explanation: 'For beating the bowler in the same place of the other line-up in a game.',
  },
  bowlerSeriesPoints: { byDefault: 0, ...POINTS, explanation: "The same, for the night's total." },
  byeMargin: {
    byDefault: 10,
    ...whole(0, PERFECT_GAME),
    explanation:
      'With no opponent, a team earns points by bowling within this of its averages, for each bowler and game.',
  },
  secondHalfStarts: {
    byDefault: undefined,
    ...whole(2, 999),
    explanation: 'The week in which points start again. Empty: one season.',
  },
  minimumGames: {
    byDefault: undefined,
    ...whole(0, 999),
    explanation: 'Games needed for the lists of averages. Empty: two thirds of those so far.',
  },
  negativeHandicap: {
    byDefault: false,
    ...oneOf({ yes: true, true: true, no: false, false: false }, '"yes" or "no"'),
    explanation: 'With yes, an average over the basis gives up pins.',
  },
  legalLineUp: {
    byDefault: undefined,
    ...whole(0, 20),
    explanation:
      'A team forfeits each game that it has fewer present for. It is usually 3 of 5, 2 of 4 or of 3, and 1 of 2.',
  },
  typedFigures: {
    byDefault: 'checked',
    ...oneOf({ checked: 'checked', used: 'used' } as const, '"checked" or "used"'),
    explanation: 'With used, an Average or Handicap typed beside the scores wins over these rules.',
  },
  weeks: {
    byDefault: undefined,
    ...whole(1, 999),
    explanation: 'The length of the schedule. Empty: until all teams have met.',
  },
  firstDate: {
    byDefault: undefined,
    takes: 'a date that can only be one day, such as 2026-09-08',
    read: parseDay,
    explanation: "The day of the schedule's week 1, such as 2026-09-08.",
  },
  firstLane: {
    byDefault: 1,
    takes: 'an odd number, since lanes 1 and 2 are a pair',
    read: (text) => [whole(1, 299).read(text)].find((lane = 0) => lane % 2 === 1),
    explanation: "The schedule's lowest lane.",
  },
  games: {
    byDefault: undefined,
    ...whole(1, 12),
    explanation:
      "Games a night, for next week's rows and the recap sheets. Empty: as bowled so far, or 3.",
  },
  positionRounds: {
    byDefault: undefined,
    takes: 'a list of weeks, such as "8 16"',
    read: parseWeeks,
    explanation: 'The weeks in which 1st meets 2nd, 3rd meets 4th and so on, such as "8 16".',
  },
  scoring: {
    byDefault: undefined,
    takes: listOf(SCORING_NAMES, 'or'),
    read: parseScoring,
    explanation: `How games given ball by ball are scored: ${listOf(SCORING_NAMES, 'or')}. Empty: traditional.`,
  },
};

export const SETTING_KEYS = Object.keys(SETTINGS) as (keyof Rules)[];

/** "team size" for `teamSize`. */
export function settingName(key: keyof Rules): string {
  return key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace('line up', 'line-up');
}
