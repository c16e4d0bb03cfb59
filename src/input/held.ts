import type { Sink } from '../parse/settle/sink.js';
import type { Grid } from '../tables/grid/grid.js';
import type { FileOptions } from './options.js';

/** A text file or one tab, before anything is known of what it holds. */
export interface HeldTable {
  readonly source: string;
  /** The tab's name, or the file's without its folder and extension. */
  readonly name: string;
  readonly isHidden: boolean;
  /** Whether bowl-card wrote it as a report. */
  readonly isReport: boolean;
  /** Its first rows, or all of them. */
  readonly cells: (most?: number) => Grid;
}

/** A file that is held whole, so that a job may take its own tables before the games are read. */
export interface HeldFile {
  readonly tables: readonly HeldTable[];
  /** Reads the games of every table that was not taken. `options` may include a roster from those that were. */
  readGames(sink: Sink, options: FileOptions, taken?: readonly HeldTable[]): void;
}
