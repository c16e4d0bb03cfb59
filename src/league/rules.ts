import { isTypoFor, nameKey } from '../common/names.js';
import { clip, listOf } from '../common/words.js';
import { narrow, parseTotal } from '../parse/notation/numbers.js';
import type { HandicapRule } from '../score/handicap.js';
import { PERFECT_GAME } from '../score/rules.js';
import type { Diagnose, SettingRow } from './input/lines.js';

/** A league's settings. Undefined is "none", or for `teamSize` and `minimumGames` "worked out". */
export interface Rules {
  readonly name: string | undefined;
  readonly teamSize: number | undefined;
  readonly handicap: HandicapRule | undefined;
  readonly handicapLimit: number | undefined;
  readonly enteringGames: number;
  readonly absentPenalty: number;
  readonly vacancyScore: number;
  readonly gamePoints: number;
  readonly seriesPoints: number;
  readonly bowlerGamePoints: number;
  readonly bowlerSeriesPoints: number;
  readonly byeMargin: number;
  readonly secondHalfStarts: number | undefined;
  readonly minimumGames: number | undefined;
}

interface Setting<Value> {
  readonly byDefault: Value;
  readonly explanation: string;
  /** What a value must be, in words. */
  readonly takes: string;
  /** Undefined for a bad value. */
  readonly read: (text: string) => Value | undefined;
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

function parseHandicap(text: string): HandicapRule | undefined {
  const [, percent = NaN, basis = NaN] =
    /^(\d+) ?(?:%|percent)? ?(?:of|from) ?(\d+)$/i.exec(text)?.map(Number) ?? [];
  return percent <= 200 && basis <= PERFECT_GAME ? { percent, basis } : undefined;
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
    takes: 'a percentage and a basis, such as "90% of 220"',
    read: parseHandicap,
    explanation: 'Pins a game: this percentage of the basis less the average. Empty: none.',
  },
  handicapLimit: {
    byDefault: undefined,
    ...whole(0, PERFECT_GAME),
    explanation: 'The most handicap that a bowler gets a game. Empty: no limit.',
  },
  enteringGames: {
    byDefault: 9,
    ...whole(0, 999),
    explanation: 'The entering average is used until a bowler has this many games.',
  },
  absentPenalty: {
    byDefault: 10,
    ...whole(0, PERFECT_GAME),
    explanation: "An absentee (type a) scores the bowler's average less this.",
  },
  vacancyScore: {
    byDefault: 120,
    ...whole(0, PERFECT_GAME),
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
};

export const SETTING_KEYS = Object.keys(SETTINGS) as (keyof Rules)[];

/** "team size" for `teamSize`. */
export function settingName(key: keyof Rules): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

function unknownSettingHint(typed: string): string {
  const names = SETTING_KEYS.map(settingName);
  const sharing = (name: string): number =>
    name.split(' ').filter((word) => typed.includes(word)).length;
  const near =
    names.find((name) => isTypoFor(name, typed)) ??
    names.filter(sharing).sort((a, b) => sharing(b) - sharing(a))[0];
  return near ? `Did you mean "${near}"?` : `The settings are ${listOf(names)}.`;
}

export function readRules(rows: readonly SettingRow[], diagnose: Diagnose): Rules {
  const given = new Map<keyof Rules, unknown>();
  for (const row of rows) {
    const refuse = (message: string, hint: string): void =>
      diagnose(row, { code: 'bad-setting', message, hint });
    const typed = nameKey(row.setting).replace(/[_:-]/g, '');
    const key = SETTING_KEYS.find((known) => known.toLowerCase() === typed);
    if (!key) {
      refuse(
        `there is no setting "${clip(row.setting)}"`,
        unknownSettingHint(row.setting.toLowerCase()),
      );
    } else if (given.has(key)) refuse(`"${settingName(key)}" is set twice`, 'Remove one.');
    else if (row.value !== '') {
      const { read, takes, byDefault } = SETTINGS[key];
      const isNone =
        key !== 'name' &&
        /^(none|no|scratch)$/i.test(row.value.replace(/^0%?$/, key === 'handicap' ? 'none' : '0'));
      const none = byDefault === undefined ? undefined : 0;
      const value = isNone ? none : read(row.value);
      if (value === undefined && !isNone) {
        refuse(`"${settingName(key)}" cannot be "${clip(row.value)}"`, `It takes ${takes}.`);
      }
      given.set(key, value);
    }
  }
  return Object.fromEntries(
    SETTING_KEYS.map((key) => [key, given.get(key) ?? SETTINGS[key].byDefault]),
  ) as unknown as Rules;
}
