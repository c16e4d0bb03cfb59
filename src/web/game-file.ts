import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { ClassReader } from '../formats/class/reader.js';
import { MarksReader } from '../formats/marks/reader.js';
import { type Readers, readWhole } from '../input/pipeline.js';
import type { LineReader, Source } from '../settle/source.js';
import { sheetPlayers } from '../report/sheet-players.js';
import type { Player } from '../scoring/player.js';

/** Stands in for the CSV reader, which would double the page's size, and for the others. */
class OtherFormat implements LineReader {
  constructor(private readonly source: Source) {}

  line(): void {
    this.end();
  }

  end(): void {
    const hint = 'Run "bowl-card sheet FILE -o sheet.html" to start a sheet from CSV or JSON.';
    this.source.stop({
      code: 'no-games',
      message: 'the sheet opens only class and marks files',
      hint,
    });
  }
}

const READERS: Readers = {
  class: (source) => new ClassReader(source),
  marks: (source) => new MarksReader(source),
  list: (source) => new OtherFormat(source),
  csv: (source) => new OtherFormat(source),
  json: (source) => new OtherFormat(source),
};

interface GameFile {
  /** Those of the file's first game, if it has one. */
  readonly players: readonly Player[] | undefined;
  readonly games: number;
  readonly diagnostics: readonly Diagnostic[];
}

export function readGameFile(input: string | Uint8Array, source: string): GameFile {
  const { games, diagnostics } = readWhole(READERS, input, { source });
  return {
    players: games[0] && sheetPlayers(games[0]),
    games: games.length,
    // A game in play is what a sheet is for.
    diagnostics: diagnostics.filter(({ code }) => code !== 'unfinished-game'),
  };
}
