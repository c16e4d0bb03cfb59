import { type Draft, toDiagnostic } from '../common/diagnostic.js';
import { leaveOut } from './guesses/leave-out.js';
import { whyPassedOver } from './guesses/passed-over.js';
import type { ReasonCode } from './guesses/reasons.js';
import type { HeldFile } from './held.js';
import { Renames } from './notation/headings.js';
import { cellAt, type Row } from './notation/row.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { READERS } from './readers.js';
import { type FileOptions, type Origin, type Readers, Router } from './router.js';
import { type Named, type Sink, Source } from './settle/source.js';
import type { Who } from './settle/written.js';
import { TabNames } from './tab-names.js';
import { readsAsComment } from './table/comments.js';
import { TableReader } from './table/reader.js';
import { Grid } from './workbook/grid.js';
import type { Tab } from './workbook/tab.js';

const NO_GAMES: Draft = {
  code: 'no-games',
  message: 'no tab of this workbook holds games',
  hint: 'Give one a header such as "Player, Date, Score" or "Bowler, Game 1, Game 2", and a row for each game or night.',
};

const TAB_READERS: Readers<Row> = {
  ...READERS,
  csv(source, renames, header) {
    const tables = new TableReader(source, renames);
    return {
      line(row) {
        if (/^(# |\/\/)/.test(cellAt(row, 0)) && readsAsComment(tables, row)) return;
        if (row.number === header?.line && !header.isUnderstood) tables.unknownHeader(row);
        else tables.row(row);
      },
      end: () => tables.end(),
    };
  },
};

const FROM_A_TAB: Origin = {
  mayBeList: false,
  describe: (format) => (format === 'csv' ? 'a table' : format),
};

/** Returns why the tab is to be passed over, if it is. */
function readTab(
  grid: Grid,
  named: Named,
  sink: Sink,
  options: FileOptions,
): ReasonCode | undefined {
  let reason: ReasonCode | undefined;
  const inCell = <Placed extends Pick<Who, 'place'>>(placed: Placed): Placed => ({
    ...placed,
    place: () => grid.locate(placed.place()).place,
  });
  const located: Sink = {
    ...sink,
    diagnostic(found) {
      const why = whyPassedOver(found);
      if (why) reason = why;
      else sink.diagnostic({ ...found, ...(found.place && grid.locate(found.place, found.code)) });
    },
    game: (game, whose) => sink.game(game, whose.map(inCell)),
    row: sink.row && ((row) => sink.row?.(inCell(row))),
  };
  const source = new Source(options.source, located, options, named);
  const router = new Router(TAB_READERS, source, options, FROM_A_TAB);
  for (const number of grid.numbers) if (!source.isStopped) router.line(grid.row(number));
  router.end(false);
  return reason;
}

/** Each tab is read as a file of its own, named `season.xlsx:Week 3`. */
export function workbookOf(tabs: readonly Tab[], options: FileOptions): HeldFile {
  const tables = tabs.flatMap((tab) => {
    const [{ name, isHidden }, grid] = [tab, new Grid(tab)];
    if (grid.numbers.length === 0) return [];
    const kind = ownReportKind(grid.row(1).cells.join());
    const isReport = kind === 'report' || (kind !== undefined && options.refuseExports === true);
    const rows = (most?: number): Row[] => grid.rows(most);
    return { source: `${options.source}:${name}`, name, isHidden, isReport, grid, rows };
  });

  return {
    tables: tables.filter(({ isReport }) => !isReport),
    reports: tables.filter(({ isReport }) => isReport),
    readGames(sink, how, taken = []) {
      const file = new Source(how.source, sink, how);
      if (tables.length > 0 && tables.every(({ isReport }) => isReport)) {
        file.report([OWN_REPORT]);
        return;
      }
      const names = new TabNames(tables, file, how.renames ?? new Renames());
      const reasons = tables.map((table) => {
        if (taken.includes(table)) return undefined;
        const { source, name, grid, isHidden, isReport } = table;
        let reason: ReasonCode | undefined = isHidden
          ? 'hidden'
          : isReport
            ? 'own-report'
            : undefined;
        if (!reason) {
          const { named, warning } = names.judge(table) ?? {};
          if (warning) sink.diagnostic(toDiagnostic(warning, source, how.strict ?? false));
          reason = named ? readTab(grid, named, sink, { ...how, source }) : 'named-aside';
        }
        if (reason) {
          leaveOut(file, /^(rules|roster)$/i.test(name) ? 'for-league' : reason, {
            kind: 'tab',
            name,
          });
        }
        return reason;
      });
      if (reasons.every(Boolean)) file.report([NO_GAMES]);
    },
  };
}
