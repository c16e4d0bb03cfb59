import { type Diagnostic, type Draft, toDiagnostic } from '../common/diagnostic.js';
import { headsNoGames, isLabel } from './guesses/labels.js';
import { isKnown, occasionInTitle } from './guesses/occasion.js';
import { readTitle } from './guesses/other-lines.js';
import { parseWeek } from './notation/dates.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { Pipeline, type PipelineOptions, type Readers } from './pipeline.js';
import { READERS } from './readers.js';
import { type Named, namedByPath, type Sink } from './settle/source.js';
import type { Who } from './settle/written.js';
import { TableReader } from './table/reader.js';
import { Grid } from './workbook/grid.js';
import type { Tab } from './workbook/tab.js';

const NO_GAMES: Draft = {
  code: 'no-games',
  message: 'no tab of this workbook holds games',
  hint: 'Give one a header such as "Player, Date, Score" or "Bowler, Game 1, Game 2", and a row for each game or night.',
};

/** The lines of a tab only tell its format. A table is read from the cells themselves. */
function tableOf(grid: Grid): Readers['csv'] {
  return (source, renames, header) => {
    const tables = new TableReader(source, renames);
    return {
      line(text, number) {
        if (/^(#\s|\/\/)/.test(text) && !tables.table?.isExport) {
          readTitle(tables.cards, { text, number });
        } else if (number === header?.line && !header.isUnderstood) {
          tables.unknownHeader(grid.row(number));
        } else tables.row(grid.row(number));
      },
      end: () => tables.end(),
    };
  };
}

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
function readTab(grid: Grid, sink: Sink, options: PipelineOptions): string | undefined {
  let reason: string | undefined;
  const diagnostic = (found: Diagnostic): void => {
    const why = whyPassedOver(found);
    if (why) reason = why;
    else sink.diagnostic({ ...found, ...(found.place && grid.locate(found.place, found.code)) });
  };
  const inCell = (who: Who): Who => ({ ...who, place: () => grid.locate(who.place()).place });
  const league: Sink['league'] = sink.league && {
    entry: (entry, who) => sink.league?.entry(entry, inCell(who)),
    emptyRow: (source, occasion, who) => sink.league?.emptyRow(source, occasion, inCell(who)),
  };
  const pipeline = new Pipeline(
    { ...READERS, csv: tableOf(grid) },
    { ...sink, diagnostic, league },
    options,
  );
  for (let number = 1; number <= grid.height && !pipeline.isStopped; number++) {
    pipeline.write(`${grid.row(number).text}\n`, false);
  }
  pipeline.write('', true);
  return reason;
}

/** Reads each tab as a file of its own, named `season.xlsx:Week 3`. */
export function readTabs(tabs: readonly Tab[], sink: Sink, options: PipelineOptions): void {
  const filled = tabs
    .map((tab) => ({ tab, grid: new Grid(tab) }))
    .filter(({ grid }) => grid.height > 0);
  const isReport = (grid: Grid): boolean => {
    const kind = ownReportKind(grid.row(1).cells.join());
    return kind === 'report' || (kind !== undefined && options.refuseExports === true);
  };
  if (filled.length > 0 && filled.every(({ grid }) => isReport(grid))) {
    return sink.diagnostic(toDiagnostic(OWN_REPORT, options.source, false));
  }
  const reasons = filled.map(({ tab, grid }) => {
    const source = `${options.source}:${tab.name}`;
    const named = namedByTab(tab.name, options.source, filled.length > 1);
    const isOurs = isReport(grid);
    if (
      !isOurs &&
      (!tab.isHidden || /^(rules|roster)$/i.test(tab.name)) &&
      options.claim?.(source, tab.name, (most) => grid.rows(most))
    ) {
      return undefined;
    }
    const reason = tab.isHidden
      ? 'it is hidden'
      : isOurs
        ? PASSED_OVER['own-report']
        : filled.length > 1 && headsNoGames(tab.name)
          ? 'its name says that it holds no games'
          : readTab(grid, sink, { ...options, source, tab: named, refuseExports: false });
    const isLeagues = /^(rules|roster)$/i.test(tab.name) && !options.claim;
    if (reason) {
      sink.note?.(
        source,
        `passed over: ${isLeagues ? 'only "bowl-card league" reads and checks it' : reason}`,
      );
    }
    return reason;
  });
  if (reasons.every(Boolean)) sink.diagnostic(toDiagnostic(NO_GAMES, options.source, false));
}
