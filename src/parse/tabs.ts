import { type Draft, toDiagnostic } from '../common/diagnostic.js';
import type { HeldFile } from './held.js';
import { leaveOut } from './judge/leave-out.js';
import { whyPassedOver } from './judge/passed-over.js';
import type { ReasonCode } from './judge/reasons.js';
import type { Suspects } from './judge/suspects.js';
import { Renames } from './notation/renames.js';
import { cellAt, type Row } from './notation/row.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { READERS } from './readers.js';
import { type FileOptions, type Origin, type Readers, Router } from './router.js';
import { sparingErrors } from './settle/not-understood.js';
import { type Named, namedByPath, type Sink, Source } from './settle/source.js';
import type { Booking, Who } from './settle/written.js';
import { namesOfTabs } from './tab-names.js';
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
        const isComment = /^(# |\/\/)/.test(cellAt(row, 0)) && tables.takesAsComment(row);
        const isUnknown = row.number === header?.line && !header.isUnderstood;
        if (!isComment) tables.add({ kind: isUnknown ? 'unknown header' : 'row', row });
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
  outer: Sink,
  options: FileOptions,
  file: string,
): ReasonCode | undefined {
  let reason: ReasonCode | undefined;
  const sparing = sparingErrors(outer, file);
  const { sink } = sparing;
  const inCell = (who: Who): Who => {
    const { booking } = who;
    const placeOf: Booking['placeOf'] = (...column) => {
      const place = booking?.placeOf(...column);
      return place && grid.locate(place).place;
    };
    return {
      ...who,
      place: () => grid.locate(who.place()).place,
      booking: booking && { ...booking, placeOf },
    };
  };
  const located: Sink = {
    ...sink,
    diagnostic(found) {
      const why = whyPassedOver(found);
      if (why) reason = why;
      else sink.diagnostic(found.place ? grid.locateIn(found, found.place) : found);
    },
    game: (game, whose) => sink.game(game, whose.map(inCell)),
    booked: sink.booked && ((row) => sink.booked?.({ ...row, who: inCell(row.who) })),
  };
  const source = new Source(options.source, located, options, named);
  const renames = (options.renames ?? new Renames()).startingAt(grid.left);
  const router = new Router(TAB_READERS, source, { ...options, renames }, FROM_A_TAB);
  for (const number of grid.numbers) if (!source.isStopped) router.line(grid.row(number));
  router.end(false);
  sparing.end();
  return reason;
}

function hiddenTab(name: string): Draft {
  return {
    code: 'hidden-tab',
    message: `do the games of the hidden tab "${name}" count?`,
    hint: 'If so, unhide it. If not, move it out of the workbook.',
    proposes: 'hidden tabs count',
    answers: [{ label: 'leave this one out', options: { notPlayers: [name] } }],
  };
}

function holdsGames(read: (sink: Sink) => unknown): boolean {
  let found = false;
  const find = (): void => void (found = true);
  read({ game: find, refused: find, diagnostic: ({ isQuestion }) => isQuestion && find() });
  return found;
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
      const inPath = namedByPath(how.source);
      const title = how.refuseExports ? inPath.player : undefined;
      const file = new Source(how.source, sink, how, { ...inPath, title });
      if (tables.length > 0 && tables.every((table) => table.isReport && !taken.includes(table))) {
        file.report([OWN_REPORT]);
        return;
      }
      const nameOf = namesOfTabs(tables, file, how.renames ?? new Renames());
      const take = (table: (typeof tables)[number]): ReasonCode | undefined => {
        const { source, name, grid, isHidden, isReport } = table;
        const read = (into: Sink, suspects?: Suspects): ReasonCode | undefined =>
          readTab(grid, nameOf(table), into, { ...how, source, suspects }, how.source);
        if (isReport) return 'own-report';
        if (file.isNotPlayer(name)) return 'declared';
        if (!isHidden || file.isAccepted(hiddenTab(name))) return read(sink, how.suspects);
        if (!holdsGames(read)) return 'no-games';
        sink.diagnostic(toDiagnostic(hiddenTab(name), source, false));
        return undefined;
      };
      const reasons = tables.map((table) => {
        const reason = taken.includes(table) ? undefined : take(table);
        const isForLeague = /^(rules|roster|carried)$/i.test(table.name);
        if (reason) {
          leaveOut(file, isForLeague ? 'for-league' : reason, { kind: 'tab', name: table.name });
        }
        return reason;
      });
      if (reasons.every(Boolean)) file.report([NO_GAMES]);
    },
  };
}
