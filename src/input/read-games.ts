import type { Choices } from '../common/answers.js';
import { mayBeWorkbook } from '../parse/bytes/binary.js';
import type { InputFormat } from './format.js';
import { holdFile } from './held-file.js';
import { collect, type ReadResult, readWhole } from './read-whole.js';
import { READERS } from './readers.js';
import type { FileOptions } from './options.js';
import { declaredBy } from '../parse/settle/declared.js';

export interface ReadOptions extends Choices {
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
  return readWhole(READERS, contentOf(input), fileOptions(options));
}

/** As `readGames`, for workbooks too. */
export async function readGamesAsync(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<ReadResult> {
  const content = contentOf(input);
  if (typeof content === 'string' || !mayBeWorkbook(content)) return readGames(content, options);
  const how = fileOptions(options);
  const file = await holdFile(content, how);
  return collect(how, (sink) => file.readGames(sink, how));
}

function fileOptions(options: ReadOptions): FileOptions {
  const { source = 'input', from } = options;
  return { ...declaredBy(options), source, from };
}

export function contentOf(input: string | ArrayBufferView | ArrayBuffer): string | Uint8Array {
  if (typeof input === 'string') return input;
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}
