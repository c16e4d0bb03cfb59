import { type Diagnostic, type Draft, toDiagnostic } from '../common/diagnostic.js';
import { headsNoGames, isLabel } from './guesses/labels.js';
import { isKnown, occasionInTitle } from './guesses/occasion.js';
import { readTitle } from './guesses/other-lines.js';
import type { HeldFile } from './held-file.js';
import { parseWeek } from './notation/dates.js';
import type { Row } from './notation/row.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { READERS } from './readers.js';
import { type FileOptions, type Origin, type Readers, Router } from './router.js';
import { type Named, namedByPath, type Sink, Source } from './settle/source.js';
import type { Who } from './settle/written.js';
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
        if (/^(#\s|\/\/)/.test(row.text) && !tables.table?.isExport) readTitle(tables.cards, row);
        else if (row.number === header?.line && !header.isUnderstood) tables.unknownHeader(row);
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

/** A tab may be named for its week or date or, among several, for its bowler. */
function namedByTab(name: string, path: string, isOneOfMany: boolean): Named {
  const inPath = namedByPath(path);
  const inTitle = occasionInTitle(name, false);
  const occasion = { ...inTitle, week: inTitle.week ?? parseWeek(name) };
  const isPerson = isOneOfMany && !/\d|^(data|log)$/i.test(name) && !isLabel(name);
  return {
    occasion: isKnown(occasion) ? occasion : inPath.occasion,
    player: isPerson ? name : inPath.player,
  };
}

const PASSED_OVER: Partial<Record<Diagnostic['code'], string>> = {
  'own-report': "it is one of bowl-card's own reports",
  'no-games': 'there is no game in it',
  'season-figures': 'it has a row for each player, not for each game',
  'empty-file': 'it is empty',
  'too-many-titles': 'no game starts in its first 1 MiB or 100,000 lines',
};

/** What is an error in a named file is no surprise in a folder or a workbook. */
export function whyPassedOver({ code }: Diagnostic): string | undefined {
  return PASSED_OVER[code];
}

/** Returns why the tab was passed over, if it was. */
function readTab(grid: Grid, named: Named, sink: Sink, options: FileOptions): string | undefined {
  let reason: string | undefined;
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
  const source = new Source(options.source, located, options.strict ?? false, named);
  const router = new Router(TAB_READERS, source, options, FROM_A_TAB);
  for (let number = 1; number <= grid.height && !source.isStopped; number++) {
    router.line(grid.row(number));
  }
  router.end(false);
  return reason;
}

/** Each tab is read as a file of its own, named `season.xlsx:Week 3`. */
export function workbookOf(tabs: readonly Tab[], options: FileOptions): HeldFile {
  const tables = tabs.flatMap((tab) => {
    const [{ name, isHidden }, grid] = [tab, new Grid(tab)];
    if (grid.height === 0) return [];
    const kind = ownReportKind(grid.row(1).cells.join());
    const isReport = kind === 'report' || (kind !== undefined && options.refuseExports === true);
    const rows = (most?: number): Row[] => grid.rows(most);
    return { source: `${options.source}:${name}`, name, isHidden, isReport, grid, rows };
  });
  const isOneOfMany = tables.length > 1;

  function read(table: (typeof tables)[number], sink: Sink): string | undefined {
    const { source, name, grid } = table;
    if (table.isHidden) return 'it is hidden';
    if (table.isReport) return PASSED_OVER['own-report'];
    if (isOneOfMany && headsNoGames(name)) return 'its name says that it holds no games';
    const named = namedByTab(name, options.source, isOneOfMany);
    return readTab(grid, named, sink, { ...options, source });
  }

  return {
    tables: tables.filter(({ isReport }) => !isReport),
    readGames(sink, taken = []) {
      if (tables.length > 0 && tables.every(({ isReport }) => isReport)) {
        sink.diagnostic(toDiagnostic(OWN_REPORT, options.source, false));
        return;
      }
      const reasons = tables.map((table) => {
        const reason = taken.includes(table) ? undefined : read(table, sink);
        const isLeagues = /^(rules|roster)$/i.test(table.name);
        const why = isLeagues ? 'only "bowl-card league" reads and checks it' : reason;
        if (reason) sink.note?.(table.source, `passed over: ${why ?? ''}`);
        return reason;
      });
      if (reasons.every(Boolean)) sink.diagnostic(toDiagnostic(NO_GAMES, options.source, false));
    },
  };
}
