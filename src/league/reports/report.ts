import type { Planning } from '../ahead/draw-order.js';
import { nextNightOf } from '../ahead/next-night.js';
import { scheduleOf } from '../ahead/schedule.js';
import type { LeagueSheet } from '../sheet.js';
import { nextReport, scheduleReport } from './ahead.js';
import { finalReport, rosterReport } from './final.js';
import type { ExtraReport } from './handout.js';
import { recapReport } from './recap.js';

/** The reports beside the weekly sheet, with the formats that each has. */
export const EXTRA_FORMATS = {
  schedule: ['text', 'csv', 'html', 'xlsx'],
  next: ['text', 'csv', 'html', 'xlsx'],
  recap: ['text', 'html'],
  final: ['text', 'html', 'xlsx'],
  roster: ['text', 'csv', 'html', 'xlsx'],
} as const;
export type Extra = keyof typeof EXTRA_FORMATS;

export function isExtra(report: string | undefined): report is Extra {
  return report !== undefined && report in EXTRA_FORMATS;
}

/** Undefined for a next week that has no matches. */
export function extraReport(
  report: Extra,
  sheet: LeagueSheet,
  planning: Planning,
): ExtraReport | undefined {
  if (report === 'final') return finalReport(sheet);
  if (report === 'roster') return rosterReport(sheet, planning.rules, planning.teams);
  if (report === 'schedule') return scheduleReport(sheet.name, scheduleOf(planning));
  const night = nextNightOf(planning);
  if (night.matches.length === 0) return undefined;
  return report === 'next'
    ? nextReport(sheet.name, night)
    : recapReport(sheet.name, night, planning.rules);
}
