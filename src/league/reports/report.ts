import type { LeftOut } from '../../common/left-out.js';
import type { Report } from '../../render/report.js';
import type { LeagueSheet } from '../sheet.js';
import { leagueHtml } from './html.js';
import { type LeagueReport, leagueTable, leagueTabs } from './tables.js';
import { leagueJson, leagueText } from './text.js';

/** `only` is the one table that CSV or a workbook is to have. */
export function leagueReport(
  sheet: LeagueSheet,
  only: LeagueReport | undefined,
  leftOut: LeftOut,
): Report {
  return {
    tables: () => (only ? { [only]: leagueTable(sheet, only) } : leagueTabs(sheet)),
    text: () => leagueText(sheet),
    json: () => leagueJson(sheet),
    html: () => leagueHtml(sheet, leftOut),
  };
}
