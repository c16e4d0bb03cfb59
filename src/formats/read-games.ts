import { ClassReader } from './class/reader.js';
import { CsvReader } from './csv/reader.js';
import type { InputFormat } from './detect.js';
import { JsonReader } from './json/reader.js';
import { MarksReader } from './marks/reader.js';
import { type Readers, type ReadResult, readWhole } from './pipeline.js';

export const READERS: Readers = {
  class: ClassReader,
  marks: MarksReader,
  csv: CsvReader,
  json: JsonReader,
};

export interface ReadOptions {
  /** The file name to use in games and diagnostics. */
  readonly source?: string;
  /** The format, where it should not be told from the content. */
  readonly from?: InputFormat;
  /** Make every warning an error. */
  readonly strict?: boolean;
}

/** Reads the games in a file's text or bytes. Bad input gives diagnostics, never an exception. */
export function readGames(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): ReadResult {
  return readWhole(READERS, typeof input === 'string' ? input : bytesOf(input), {
    ...options,
    source: options.source ?? 'input',
  });
}

function bytesOf(input: ArrayBufferView | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}
