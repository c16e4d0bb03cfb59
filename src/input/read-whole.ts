import type { Diagnostic } from '../common/diagnostic.js';
import type { Sink } from '../parse/settle/sink.js';
import type { Game } from '../score/game.js';
import { Intake } from './intake.js';
import type { FileOptions } from './options.js';
import type { Readers } from './readers.js';
import { TextFile } from './text-file.js';

export interface ReadResult {
  readonly games: Game[];
  readonly diagnostics: Diagnostic[];
  /** What was left out on sure grounds, in one note. Empty when all was counted. */
  readonly notes: string[];
}

/** A run of one file. `end` gives all that went into the sink. */
export function collector(options: FileOptions): {
  sink: Sink;
  how: FileOptions;
  end: () => ReadResult;
} {
  const [games, diagnostics]: [Game[], Diagnostic[]] = [[], []];
  const intake = new Intake(
    options,
    { game: (game) => games.push(game), keepsRows: true },
    { diagnostic: (found) => diagnostics.push(found) },
  );
  return {
    how: intake.optionsFor(options.source, true),
    sink: intake.open(options.source, true).sink,
    end() {
      intake.end();
      return { games, diagnostics, notes: intake.notes(options.source) };
    },
  };
}

/** Reads text that is already in memory. */
export function readWhole(
  readers: Readers,
  input: string | Uint8Array,
  options: FileOptions,
): ReadResult {
  const { sink, how, end } = collector(options);
  new TextFile(readers, sink, how).write(input, true);
  return end();
}
