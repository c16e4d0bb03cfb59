import { ClassReader } from '../formats/class/reader.js';
import { JsonReader } from '../formats/json/reader.js';
import { MarksReader } from '../formats/marks/reader.js';
import { DelimitedReader } from '../formats/table/delimited.js';
import { Renames } from '../formats/table/headings.js';
import type { InputFormat } from './detect.js';
import { type Readers, type ReadResult, readWhole } from './pipeline.js';

export const READERS: Readers = {
  class: ClassReader,
  marks: MarksReader,
  csv: DelimitedReader,
  json: JsonReader,
};

export interface ReadOptions {
  /** The file name to use in games and diagnostics. */
  readonly source?: string;
  /** The format, where it should not be told from the content. */
  readonly from?: InputFormat;
  /** Make every warning an error. */
  readonly strict?: boolean;
  /** Their headings, each with the heading of ours to take it for, or `""` to ignore it. */
  readonly columns?: Readonly<Record<string, string>>;
}

/** Reads the games in a file's text or bytes. Bad input gives diagnostics, never an exception. */
export function readGames(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): ReadResult {
  return readWhole(READERS, typeof input === 'string' ? input : bytesOf(input), {
    ...options,
    source: options.source ?? 'input',
    renames: new Renames(options.columns),
  });
}

function bytesOf(input: ArrayBufferView | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}
