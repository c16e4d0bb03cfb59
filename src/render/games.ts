import type { LeftOut } from '../common/left-out.js';
import { paragraph } from '../common/terminal-text.js';
import { capitalised } from '../common/words.js';
import { entriesOf, type Game, statusOf, totalOf } from '../score/game.js';
import { headingOf } from './card-content.js';
import { drawGame, type Palette } from './card.js';
import { classWriter } from './class.js';
import { csvHeader, csvRows } from './csv.js';
import { explainGame } from './explain.js';
import { type CsvOptions, exportColumns, type ExportRow, exportRows } from './export.js';
import { gameHtml } from './html/card.js';
import { leftOutHtml, PAGE_END, pageStart } from './html/page.js';
import { gameJson, JSON_REPORT_END, jsonReportStart } from './json.js';
import { OUTPUT_FORMATS } from './report.js';
import { textTable } from './text-table.js';
import { TabReport } from './workbook.js';

/** A report that is written a few games at a time: start, games, between, games, ..., end. */
interface GamesReport {
  readonly start: string;
  readonly games: (games: readonly Game[]) => string;
  readonly between: string;
  readonly end: (leftOut: LeftOut) => string;
}

export const GAMES_FORMATS = [...OUTPUT_FORMATS, 'class'] as const;

function eachGame(
  start: string,
  write: (game: Game) => string,
  between: string,
  end: string,
): GamesReport {
  return { start, games: (games) => games.map(write).join(between), between, end: () => end };
}

function listTotals(game: Game): string {
  const entries = entriesOf(game);
  const totals = entries.map(({ result }) => String(totalOf(result) ?? statusOf(result)));
  return (
    paragraph(headingOf(game)) +
    textTable([
      { heading: 'Player', isText: true, cells: entries.map(({ name }) => name) },
      { heading: 'Total', isText: false, cells: totals },
    ])
  );
}

export function gamesReport(
  format: Exclude<(typeof GAMES_FORMATS)[number], 'xlsx'>,
  options: CsvOptions & { readonly explain?: boolean; readonly columns?: number | undefined },
  palette: Palette | undefined,
): GamesReport {
  switch (format) {
    case 'text':
      return eachGame(
        '',
        (game) =>
          (options.report === 'totals'
            ? listTotals(game)
            : drawGame(game, palette, options.columns)) +
          (options.explain ? explainGame(game, options.columns) : ''),
        '\n',
        '',
      );
    case 'class':
      return eachGame('', classWriter(), '', '');
    case 'csv':
      return {
        start: csvHeader(exportColumns(options), options),
        games: (games) => csvRows(exportColumns(options), exportRows(games, options), options),
        between: '',
        end: () => '',
      };
    case 'json':
      return eachGame(jsonReportStart('games'), gameJson, ',\n', JSON_REPORT_END);
    case 'html':
      return {
        ...eachGame(pageStart('Score cards'), gameHtml, '', ''),
        end: (leftOut) => leftOutHtml(leftOut) + PAGE_END,
      };
  }
}

/** To be given `exportRows`. */
export function gamesTab(options: CsvOptions): TabReport<ExportRow> {
  return new TabReport(capitalised(options.report ?? 'games'), exportColumns(options));
}

/** Writing several games at once is quicker, and these few take no memory to speak of. */
const PLAYERS_A_WRITE = 60;

/** Writes a report as its games come. With no game, it writes nothing. */
export class GamesWriter {
  private waiting: Game[] = [];
  private waitingPlayers: number = 0;
  private hasBegun: boolean = false;

  constructor(
    private readonly report: GamesReport,
    private readonly write: (text: string) => void,
  ) {}

  add(game: Game): void {
    this.waiting.push(game);
    this.waitingPlayers += game.players.length;
    if (this.waitingPlayers >= PLAYERS_A_WRITE) this.flush();
  }

  flush(): void {
    const { report, waiting } = this;
    if (waiting.length === 0) return;
    this.write((this.hasBegun ? report.between : report.start) + report.games(waiting));
    [this.waiting, this.waitingPlayers, this.hasBegun] = [[], 0, true];
  }

  end(leftOut: LeftOut): void {
    this.flush();
    if (this.hasBegun) this.write(this.report.end(leftOut));
  }
}
