import { type Draft, isAccepted, toDiagnostic } from '../common/diagnostic.js';
import { parseWeek } from '../parse/notation/dates.js';
import { Cards } from '../parse/settle/cards.js';
import { isAmong } from '../parse/settle/declared.js';
import { type Origin, originOf, stemOf } from '../parse/settle/origin.js';
import type { ReasonCode } from '../parse/settle/reasons.js';
import { leaveOut, type Sink } from '../parse/settle/sink.js';
import { either, isKnown, occasionInTitle } from '../parse/time/occasion.js';
import { gridOfTab } from '../tables/grid/open.js';
import { type GridNames, readGrid } from '../tables/read/grid.js';
import { bowlerOfFile, bowlersOfTabs } from '../tables/read/names.js';
import { TabCells } from '../tables/workbook/cells.js';
import type { Tab } from '../tables/workbook/tab.js';
import { formatUnder } from './format.js';
import type { HeldFile, HeldTable } from './held.js';
import type { FileOptions } from './options.js';
import { OWN_REPORT, ownReportKind } from './own-report.js';
import { READERS } from './readers.js';

const NO_GAMES: Draft = {
  code: 'no-games',
  message: 'no tab of this workbook holds games',
  hint: 'Give one a header such as "Player, Date, Score" or "Bowler, Game 1, Game 2", and a row for each game or night.',
};

const ROWS_SEARCHED = 1000;

interface HeldTab extends HeldTable {
  readonly grid: TabCells;
  readonly origin: Origin;
  readonly names: GridNames;
}

/** Reads one tab. Returns whether it held a game, a question or an error. */
function readTab({ grid, origin, names }: HeldTab, sink: Sink, options: FileOptions): boolean {
  const located: Sink = {
    ...sink,
    diagnostic: (found) => sink.diagnostic(grid.locateIn(found)),
    game: (game, whose) =>
      sink.game(
        game,
        whose.map((who) => ({ ...who, place: () => grid.locate(who.place()) })),
      ),
  };
  const cards = new Cards(origin, options, located);
  const format = formatUnder(
    options.from,
    grid.rows.slice(0, ROWS_SEARCHED),
    true,
    options.renames,
  );
  if (typeof format !== 'string') return false;
  sink.explain?.(`read the tab "${names.own}" as ${format === 'table' ? 'a table' : format}`);
  if (format === 'table') readGrid(gridOfTab(grid, options), cards, names);
  else {
    const reader = READERS[format](cards, options);
    for (const row of grid.rows) if (!cards.isStopped) reader.line(row);
    reader.end(false);
  }
  return cards.hasGames;
}

function hiddenTab(name: string): Draft {
  return {
    code: 'hidden-tab',
    message: `do the games of the hidden tab "${name}" count?`,
    hint: 'If so, unhide it. If not, move it out of the workbook.',
    proposes: 'they count',
    answers: [{ label: 'leave it out', options: { notPlayers: [name] } }],
  };
}

const NOWHERE: Sink = {
  game: () => undefined,
  diagnostic: () => undefined,
  refused: () => undefined,
};

/** Reads the tab, or says why it is passed over. */
function takeTab(tab: HeldTab, sink: Sink, options: FileOptions): ReasonCode | undefined {
  if (tab.isReport) return 'own-report';
  if ([tab.name, tab.source].some((name) => isAmong(options.notPlayers, name))) return 'declared';
  const question = hiddenTab(tab.name);
  const mayRead = !tab.isHidden || isAccepted(question, options.accept);
  if (!readTab(tab, mayRead ? sink : NOWHERE, options)) return 'no-games';
  if (!mayRead) sink.diagnostic(toDiagnostic(question, tab.source, false));
  return undefined;
}

function heldTabs(tabs: readonly Tab[], { source: path, isInFolder }: FileOptions): HeldTab[] {
  const filled = tabs
    .map((tab) => ({ ...tab, grid: new TabCells(tab) }))
    .filter(({ grid }) => grid.rows.length > 0);
  const bowlers = bowlersOfTabs(
    filled.map(({ name, grid }) => (grid.rows.some(({ text }) => /\d/.test(text)) ? name : '')),
  );
  const file = originOf(path);
  return filled.map(({ name, isHidden, grid }, at) => {
    const source = `${path}:${name}`;
    const kind = ownReportKind(grid.rows[0]?.cells.join() ?? '');
    const inName = either(occasionInTitle(name, false), { date: undefined, week: parseWeek(name) });
    const isTitle = filled.length > 1 && !/^\p{L}+ ?\d+$/u.test(name);
    return {
      source,
      name,
      isHidden,
      isReport: kind === 'report' || (kind !== undefined && isInFolder === true),
      grid,
      cells: (most) => ({ rows: grid.rows.slice(0, most), firstColumn: grid.firstColumn }),
      origin: {
        source,
        occasion: isKnown(inName) ? inName : file.occasion,
        bowler: bowlers[at] ?? file.bowler,
      },
      names: {
        own: name,
        bowler: bowlers[at] ?? bowlerOfFile(path),
        inFolder: isInFolder ? stemOf(path) : undefined,
        tab: isTitle ? name : undefined,
      },
    };
  });
}

/** Each tab is read as a file of its own, named `season.xlsx:Week 3`. */
export function workbookOf(tabs: readonly Tab[], opened: FileOptions): HeldFile {
  const tables = heldTabs(tabs, opened);
  return {
    tables,
    readGames(sink, options, taken = []) {
      const report = (error: Draft): void =>
        sink.diagnostic(toDiagnostic(error, options.source, false));
      if (tables.length > 0 && tables.every((tab) => tab.isReport && !taken.includes(tab))) {
        report(OWN_REPORT);
        return;
      }
      const reasons = tables.map((tab) => {
        const reason = taken.includes(tab) ? undefined : takeTab(tab, sink, options);
        const isForLeague = /^(rules|roster|carried)$/i.test(tab.name);
        if (reason) {
          leaveOut(sink, isForLeague ? 'for-league' : reason, { kind: 'tab', name: tab.name });
        }
        return reason;
      });
      if (reasons.every(Boolean)) report(NO_GAMES);
    },
  };
}
