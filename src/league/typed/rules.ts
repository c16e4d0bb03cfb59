import { isTypoFor, nameKey } from '../../common/names.js';
import { clip, listOf } from '../../common/words.js';
import { parseScoring } from '../../parse/notation/scorings.js';
import type { Scoring } from '../../score/rules.js';
import { atTyped, type Diagnose, type Located, type SettingRow } from './lines.js';
import { type Rules, type Setting, SETTING_KEYS, settingName, SETTINGS } from './settings.js';

/** The rules' share of a gap in pins. */
function shareOf(gap: number, { handicap, handicapRounding }: Rules): number {
  return (handicapRounding === 'nearest' ? Math.round : Math.floor)(
    (gap * (handicap?.percent ?? 0)) / 100,
  );
}

/** A bowler's handicap for a game. The limit is for bowlers, and not for a vacancy. */
export function handicapFor(average: number, rules: Rules, isVacancy: boolean = false): number {
  const { handicap: { basis = 0 } = {}, handicapLimit = Infinity, negativeHandicap } = rules;
  if (basis === 0) return 0;
  if (average > basis) return negativeHandicap ? 0 - shareOf(average - basis, rules) : 0;
  return Math.min(shareOf(basis - average, rules), isVacancy ? Infinity : handicapLimit);
}

/** The pins a game for a line-up whose averages add up to less than its rival's. */
export function handicapForDifference(own: number, rival: number, rules: Rules): number {
  const { handicap, handicapLimit = Infinity } = rules;
  if (!handicap || handicap.basis !== undefined) return 0;
  return Math.min(shareOf(Math.max(0, rival - own), rules), handicapLimit);
}

export function hasBowlerPoints(rules: Rules): boolean {
  return rules.bowlerGamePoints + rules.bowlerSeriesPoints > 0;
}

function unknownSettingHint(typed: string): string {
  const names = SETTING_KEYS.map(settingName);
  const near = names.find((name) => isTypoFor(name, typed.toLowerCase()));
  return near ? `Did you mean "${near}"?` : `The settings are ${listOf(names)}.`;
}

function keyOf({ setting }: SettingRow): keyof Rules | undefined {
  const typed = nameKey(setting.text).replace(/[_:-]/g, '');
  return SETTING_KEYS.find((known) => known.toLowerCase() === typed);
}

/** Known before the other rules, as the games are read by it. */
export function scoringSetIn(rows: readonly SettingRow[]): Scoring | undefined {
  return parseScoring(rows.find((row) => keyOf(row) === 'scoring')?.value ?? '');
}

export function firstDateRow(rows: readonly SettingRow[]): SettingRow | undefined {
  return rows.find((row) => keyOf(row) === 'firstDate' && row.value !== '');
}

function refuse(row: Located, message: string, hint: string, diagnose: Diagnose): void {
  diagnose(row, { code: 'bad-setting', message, hint });
}

/** Undefined for "none", and for a value that is refused. */
function valueOf(key: keyof Rules, text: string, row: SettingRow, diagnose: Diagnose): unknown {
  const { read, takes, byDefault, isUnlikely } = SETTINGS[key] as Setting<unknown>;
  const name = settingName(key);
  const isNone = /^(none|no|scratch)$/i.test(text) || (key === 'handicap' && /^0%?$/.test(text));
  const noneIsZero = byDefault !== undefined || key === 'legalLineUp';
  const value = read(text) ?? (isNone && noneIsZero ? read('0') : undefined);
  if (value === undefined && !(isNone && byDefault === undefined)) {
    refuse(row, `"${name}" cannot be "${clip(row.value)}"`, `It takes ${takes}.`, diagnose);
  } else if (value !== undefined && isUnlikely?.(value)) {
    diagnose(row, {
      code: 'unlikely-setting',
      message: `is "${name}" meant to be ${row.value}?`,
      hint: 'Check it for a digit that was lost or added.',
      proposes: 'it is',
    });
  }
  return value;
}

export function readRules(
  rows: readonly SettingRow[],
  /** That of the first date, as the season's other dates show it. */
  firstDay: string | undefined,
  declared: Scoring | undefined,
  diagnose: Diagnose,
): Rules {
  const given = new Map<keyof Rules, unknown>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!key) {
      const message = `there is no setting "${clip(row.setting.text)}"`;
      refuse(atTyped(row, row.setting), message, unknownSettingHint(row.setting.text), diagnose);
      continue;
    }
    if (given.has(key)) {
      refuse(
        atTyped(row, row.setting),
        `"${settingName(key)}" is set twice`,
        'Remove one.',
        diagnose,
      );
    } else if (row.value !== '') {
      given.set(key, valueOf(key, (key === 'firstDate' && firstDay) || row.value, row, diagnose));
    }
    const stray = row.beside && key !== 'name' ? SETTINGS[key].read(row.beside.text) : undefined;
    if (stray !== undefined && stray !== (given.get(key) ?? SETTINGS[key].byDefault)) {
      diagnose(atTyped(row, row.beside), {
        code: 'stray-cell',
        proposes: 'it is a remark',
        message: `"${clip(row.beside?.text ?? '')}", beside "${settingName(key)}", is not under Value`,
        hint: 'Put the whole value in one cell, under Value.',
      });
    }
  }
  const rules = Object.fromEntries(
    SETTING_KEYS.map((key) => [key, given.get(key) ?? SETTINGS[key].byDefault]),
  ) as unknown as Rules;
  const row = rows.find((one) => keyOf(one) === 'handicap');
  if (row && rules.handicap && rules.handicap.basis === undefined && hasBowlerPoints(rules)) {
    const message =
      'a handicap of the team difference gives bowlers none of their own, so there can be no bowler points';
    const hint = 'Give the handicap a basis, as in "90% of 220", or set the bowler points to 0.';
    refuse(row, message, hint, diagnose);
  }
  const scoringRow = rows.find((one) => keyOf(one) === 'scoring');
  if (scoringRow && rules.scoring && declared && declared !== rules.scoring) {
    const message = `the rules say ${rules.scoring.name} scoring, but ${declared.name} was asked for`;
    refuse(scoringRow, message, 'Ask for none, or correct the rules.', diagnose);
  }
  return { ...rules, scoring: rules.scoring ?? declared };
}
