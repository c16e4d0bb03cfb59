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

/** Gathers all that `read` finds in one file. */
export function collect(options: FileOptions, read: (sink: Sink) => void): ReadResult {
  const games: Game[] = [];
  const diagnostics: Diagnostic[] = [];
  const intake = new Intake(
    options,
    { game: (game) => games.push(game), keepsRows: true },
    { diagnostic: (found) => diagnostics.push(found) },
  );
  read(intake.open(options.source, true).sink);
  intake.end();
  return { games, diagnostics, notes: intake.notes(options.source) };
}

/** Reads text that is already in memory. */
export function readWhole(
  readers: Readers,
  input: string | Uint8Array,
  options: FileOptions,
): ReadResult {
  return collect(options, (sink) => new TextFile(readers, sink, options).write(input, true));
}
