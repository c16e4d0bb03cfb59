import type { Draft } from '../common/diagnostic.js';
import { MAX_TABLE_LENGTH } from '../common/limits.js';
import { ClassReader } from '../parse/class/reader.js';
import { ExportReader } from '../parse/export/reader.js';
import { JsonReader } from '../parse/json/reader.js';
import { MarksReader } from '../parse/marks/reader.js';
import type { Line } from '../parse/notation/lines.js';
import type { Cards } from '../parse/settle/cards.js';
import { stemOf } from '../parse/settle/origin.js';
import type { LineReader } from '../parse/settle/sink.js';
import { recordsGrid } from '../tables/grid/json.js';
import { gridOfText } from '../tables/grid/open.js';
import { type GridNames, readGrid } from '../tables/read/grid.js';
import { bowlerOfFile } from '../tables/read/names.js';
import type { Format } from './format.js';
import type { FileOptions } from './options.js';

/** Passed in, so that the score sheet can leave out the readers that it does not need. */
export type Readers = Record<Format, (cards: Cards, options: FileOptions) => LineReader>;

const TABLE_TOO_BIG: Draft = {
  code: 'table-too-big',
  message: 'this table is larger than 50 MiB',
  hint: 'Split it into several files, each with the header.',
};

function namesOf({ source, isInFolder }: FileOptions): GridNames {
  // A name such as dues.csv raises a question only if the file was found in a folder.
  return {
    own: source,
    bowler: bowlerOfFile(source),
    inFolder: isInFolder ? stemOf(source) : undefined,
    isAlone: !isInFolder,
  };
}

/** A table is held whole, so that no row's meaning depends on where it stands. */
class TableReader implements LineReader {
  private readonly lines: Line[] = [];
  private length: number = 0;

  constructor(
    private readonly cards: Cards,
    private readonly options: FileOptions,
  ) {}

  line(line: Line): void {
    this.lines.push(line);
    this.length += line.text.length + 1;
    if (this.length > MAX_TABLE_LENGTH) this.cards.stop(TABLE_TOO_BIG);
  }

  end(): void {
    const { cards, options } = this;
    const { from } = options;
    const grid = gridOfText(
      this.lines.splice(0),
      options,
      from === 'csv' || from === 'aligned' || from === 'list' ? from : undefined,
    );
    readGrid(grid, cards, namesOf(options));
  }
}

export const READERS: Readers = {
  class: (cards) => new ClassReader(cards),
  marks: (cards) => new MarksReader(cards),
  export: (cards) => new ExportReader(cards),
  table: (cards, options) => new TableReader(cards, options),
  json: (cards, options) =>
    new JsonReader(cards, (records, places, around) => {
      const grid = recordsGrid(records, places);
      if ('rows' in grid) readGrid(grid, cards, namesOf(options), around);
      else cards.refuseLine(grid);
    }),
};
