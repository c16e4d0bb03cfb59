import type { Problem } from '../../diagnostics/diagnostic.js';
import { tidyName } from '../../text/names.js';
import { Cards, type Heading } from '../cards.js';
import { checkDate } from '../entry.js';
import { isCommentLine, type Line, type LineReader, placeIn } from '../lines.js';
import type { Source } from '../source.js';
import { findDelimiter, type Header, parseHeader, startsWithRowNumbers } from './header.js';
import { type CsvRecord, placeOfCells, RecordJoiner } from './records.js';
import { holdsScores, isSummary, isTitle, startsLikeFigure } from './row-kinds.js';
import { cellAt, RowReader } from './rows.js';
import { unguard } from './table.js';

const COUNTS_UP = /\b1\W+2\W+3\W+4\W+5\W+6\b/;

const NAMELESS_ROW: Problem = {
  code: 'nameless-row',
  message: 'this row has no player, so it was taken for a summary and not scored',
  hint: 'Fill in the name, or write Total there.',
};

interface Table extends Header {
  readonly width: number;
  readonly rows: RowReader;
  /** bowl-card's own export, whose source and notes columns are carried over. */
  readonly isExport: boolean;
  readonly nameColumns: readonly (number | undefined)[][];
}

/** A sheet with a header and a row for each game: people's own, or bowl-card's export. */
export class CsvReader implements LineReader {
  private readonly cards: Cards;
  private records: RecordJoiner | undefined;
  private table: Table | undefined;
  private firstLine: Line | undefined;

  constructor(private readonly source: Source) {
    this.cards = new Cards(source);
  }

  line(text: string, number: number): void {
    const line = { text: text.replace(/^\ufeff/, ''), number };
    if (
      isCommentLine(text) &&
      (this.records?.isBetweenRecords ?? true) &&
      !this.isRowWithHash(text)
    ) {
      return;
    }
    if (!this.records) {
      const delimiter = findDelimiter(text);
      this.firstLine ??= line;
      if (!delimiter) return this.skipTitle(line);
      this.records = new RecordJoiner(
        delimiter,
        (record) => this.row(record),
        (first) => this.overflow(first),
      );
    }
    this.records.add(line);
  }

  end(): void {
    this.records?.end();
    this.cards.close();
    if (this.table || !this.firstLine || this.source.hasContent) return;
    const hint = 'Add a row that names the columns, such as "Player,1,2,3,4,5,6,7,8,9,10".';
    this.source.report([
      {
        code: 'bad-header',
        message: 'there is no header row',
        hint,
        place: placeIn(this.firstLine),
      },
    ]);
  }

  /** An export's row may start with a file named "#1.txt". */
  private isRowWithHash(text: string): boolean {
    return this.table
      ? this.table.isExport && /^(#|\/\/)[^,]*,\d+,/.test(text)
      : startsWithRowNumbers(text);
  }

  private skipTitle(line: Line): void {
    if (!holdsScores(line.text, this.table !== undefined)) return this.cards.close();
    this.cards.refuseLine({
      code: 'stray-data',
      message: 'these figures are not under their columns',
      hint: 'Make it a row under the header, or put # in front of a title.',
      place: placeIn(line),
    });
  }

  private overflow(first: Line): void {
    this.cards.close();
    this.source.stop({
      code: 'line-too-long',
      message:
        'a quote opens here and is not closed within 64 KiB, so the rest of the file was not read',
      hint: 'Close the quote or remove it.',
      place: placeIn(first),
    });
  }

  private row(record: CsvRecord): void {
    const { cells, line } = record;
    if (!cells) {
      const hint = 'Close the quote or remove it; write a quote inside a quoted cell twice.';
      return this.cards.refuseLine({
        code: 'bad-row',
        message: 'the quotes in this row do not pair up',
        hint,
        place: placeIn(line),
      });
    }
    const { table } = this;
    const hasFigure =
      table?.rows.figures.some((column) => startsLikeFigure(cellAt(record, column))) ?? false;
    // Sheets get pasted below each other, each with its header.
    const header = !hasFigure || COUNTS_UP.test(line.text) ? parseHeader(cells) : undefined;
    if (header) this.startTable(header, record);
    else if (!table || isTitle(cells, hasFigure, table.width)) this.skipTitle(line);
    else if (!table.fault) this.gameRow(record, cells, table);
  }

  private gameRow(record: CsvRecord, cells: readonly string[], table: Table): void {
    const surplus = cells.findIndex(
      (cell, index) => index >= table.width && startsLikeFigure(cell),
    );
    if (surplus >= 0) {
      const hint = 'Put a name that holds a comma in quotes, or remove the extra cell.';
      return this.cards.refuseLine({
        code: 'bad-row',
        message: 'this row has more cells than the header',
        hint,
        place: placeOfCells(record, surplus),
      });
    }
    const hasBalls = table.rows.hasBalls(record);
    // A team stands in for a player who bowled, but a team's row of totals is a summary.
    const name = nameIn(record, hasBalls ? table.nameColumns : table.nameColumns.slice(0, 1));
    const player = name || this.source.defaultPlayerName;
    const results = table.rows.read(record, player);
    // A summary may have sums or averages under the balls, but never a game.
    const hasGame = hasBalls && results.some(({ entry }) => entry);
    if (results.length === 0) return;
    const hasPlayers = table.nameColumns.length > 0;
    if (!table.isExport && !hasGame && isSummary(cells, hasPlayers ? name : undefined, hasBalls)) {
      const isDated = ['date', 'number'].some((key) =>
        /\d/.test(cellAt(record, table.columns.get(key))),
      );
      const couldBeGame =
        name === '' && hasPlayers && isDated && results.every(({ entry }) => entry);
      if (couldBeGame) this.source.report([{ ...NAMELESS_ROW, place: placeIn(record.line) }]);
      return;
    }
    const notes = table.isExport ? unguard(cellAt(record, table.columns.get('notes'))) : '';
    const heading = this.headingOf(record);
    const longDate = checkDate(heading.date, () =>
      placeOfCells(record, table.columns.get('date') ?? 0),
    );
    if (longDate) return this.cards.refuseLine(longDate);
    this.cards.add(
      heading,
      player,
      results.map((result) => ({ ...result, notes })),
    );
  }

  private startTable(header: Header, record: CsvRecord): void {
    this.cards.close();
    const { columns } = header;
    const nameKeys = [
      ['player'],
      ['name', columns.has('first') ? '' : 'last'],
      ['first', 'last'],
      ['team'],
    ].filter((keys) => keys.some((key) => columns.has(key)));
    this.table = {
      ...header,
      width: record.cells?.length ?? 0,
      rows: new RowReader(header),
      isExport: ['source', 'status', 'marks', 'notes'].every((key) => columns.has(key)),
      nameColumns: nameKeys.map((keys) => keys.map((key) => columns.get(key))),
    };
    if (header.fault) {
      this.source.report([{ code: 'bad-header', ...header.fault, place: placeIn(record.line) }]);
    }
  }

  private headingOf(record: CsvRecord): Heading {
    const cell = (key: string): string => unguard(cellAt(record, this.table?.columns.get(key)));
    if (this.table?.isExport) {
      return {
        source: cell('source') || this.source.name,
        date: cell('date') || undefined,
        game: cell('number'),
      };
    }
    return {
      source: this.source.name,
      date: cell('date') || this.source.date,
      game: cell('number'),
    };
  }
}

function nameIn(record: CsvRecord, choices: Table['nameColumns']): string {
  const names = choices.map((columns) =>
    tidyName(columns.map((column) => unguard(cellAt(record, column))).join(' ')),
  );
  return names.find((name) => name !== '') ?? '';
}
