import { isTypoFor, nameKey } from '../../common/names.js';
import { clip, listOf } from '../../common/words.js';
import { parseScoring } from '../../parse/notation/scorings.js';
import type { Scoring } from '../../score/rules.js';
import type { Diagnose, SettingRow } from './lines.js';
import { type Rules, type Setting, SETTING_KEYS, settingName, SETTINGS } from './settings.js';

/** The rules' share of a gap in pins. */
export function shareOf(gap: number, { handicap, handicapRounding }: Rules): number {
  return (handicapRounding === 'nearest' ? Math.round : Math.floor)(
    (gap * (handicap?.percent ?? 0)) / 100,
  );
}

export function hasBowlerPoints(rules: Rules): boolean {
  return rules.bowlerGamePoints + rules.bowlerSeriesPoints > 0;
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

function keyOf({ setting }: SettingRow): keyof Rules | undefined {
  const typed = nameKey(setting).replace(/[_:-]/g, '');
  return SETTING_KEYS.find((known) => known.toLowerCase() === typed);
}

/** Known before the other rules, as the games are read by it. */
export function scoringSetIn(rows: readonly SettingRow[]): Scoring | undefined {
  return parseScoring(rows.find((row) => keyOf(row) === 'scoring')?.value ?? '');
}

export function firstDateRow(rows: readonly SettingRow[]): SettingRow | undefined {
  return rows.find((row) => keyOf(row) === 'firstDate' && row.value !== '');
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
    const refuse = (message: string, hint: string, place = row.settingPlace): void =>
      diagnose({ ...row, place }, { code: 'bad-setting', message, hint });
    const key = keyOf(row);
    if (!key) {
      refuse(
        `there is no setting "${clip(row.setting)}"`,
        unknownSettingHint(row.setting.toLowerCase()),
      );
    } else if (given.has(key)) refuse(`"${settingName(key)}" is set twice`, 'Remove one.');
    else if (row.value !== '') {
      const { read, takes, byDefault, isUnlikely } = SETTINGS[key] as Setting<unknown>;
      const isNone =
        /^(none|no|scratch)$/i.test(row.value) || (key === 'handicap' && /^0%?$/.test(row.value));
      const text = (key === 'firstDate' && firstDay) || row.value;
      const hasZero = byDefault !== undefined || key === 'legalLineUp';
      const value = read(text) ?? (isNone && hasZero ? read('0') : undefined);
      if (value === undefined && !(isNone && byDefault === undefined)) {
        refuse(
          `"${settingName(key)}" cannot be "${clip(row.value)}"`,
          `It takes ${takes}.`,
          row.place,
        );
      } else if (value !== undefined && isUnlikely?.(value)) {
        diagnose(row, {
          code: 'unlikely-setting',
          message: `is "${settingName(key)}" meant to be ${row.value}?`,
          hint: 'Check it for a digit that was lost or added.',
          proposes: 'it is',
        });
      }
      given.set(key, value);
    }
    const stray =
      key && key !== 'name' && row.beside !== '' ? SETTINGS[key].read(row.beside) : undefined;
    if (key && stray !== undefined && stray !== (given.get(key) ?? SETTINGS[key].byDefault)) {
      diagnose(
        { ...row, place: row.besidePlace },
        {
          code: 'stray-cell',
          proposes: 'it is a remark',
          message: `"${clip(row.beside)}", beside "${settingName(key)}", is not under Value`,
          hint: 'Put the whole value in one cell, under Value.',
        },
      );
    }
  }
  const rules = Object.fromEntries(
    SETTING_KEYS.map((key) => [key, given.get(key) ?? SETTINGS[key].byDefault]),
  ) as unknown as Rules;
  const row = rows.find((one) => keyOf(one) === 'handicap');
  if (row && rules.handicap && rules.handicap.basis === undefined && hasBowlerPoints(rules)) {
    diagnose(row, {
      code: 'bad-setting',
      message:
        'a handicap of the team difference gives bowlers none of their own, so there can be no bowler points',
      hint: 'Give the handicap a basis, as in "90% of 220", or set the bowler points to 0.',
    });
  }
  const scoringRow = rows.find((one) => keyOf(one) === 'scoring');
  if (scoringRow && rules.scoring && declared && declared !== rules.scoring) {
    diagnose(scoringRow, {
      code: 'bad-setting',
      message: `the rules say ${rules.scoring.name} scoring, but ${declared.name} was asked for`,
      hint: 'Ask for none, or correct the rules.',
    });
  }
  return { ...rules, scoring: rules.scoring ?? declared };
}
