import type { Readable, Writable } from 'node:stream';

/** A stream with no descriptor is held in memory. */
interface Device {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
  readonly fd?: number;
}

/** What a run reads and writes beside files. `process` is one. */
export interface Io {
  readonly stdin: Readable & Device;
  readonly stdout: Writable & Device;
  readonly stderr: Writable & Device;
  readonly env: Readonly<Record<string, string | undefined>>;
}
