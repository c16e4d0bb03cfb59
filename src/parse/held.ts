import type { Row } from './notation/row.js';
import type { FileOptions } from './router.js';
import type { Sink } from './settle/source.js';

/** A text file or one tab, before anything is known of what it holds. */
export interface HeldTable {
  readonly source: string;
  /** The tab's name, or the file's without its folder and extension. */
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: (most?: number) => Row[];
}

/** A file that is held whole, so that a job may take its own tables before the games are read. */
export interface HeldFile {
  /** bowl-card's own reports are not among them. */
  readonly tables: readonly HeldTable[];
  readonly reports: readonly HeldTable[];
  /** Reads all but the tables that were taken, by options that those may have changed. */
  readGames(sink: Sink, options: FileOptions, taken?: readonly HeldTable[]): void;
}
