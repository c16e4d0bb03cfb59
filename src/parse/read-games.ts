import { mayBeWorkbook } from './bytes/binary.js';
import type { InputFormat } from './detect.js';
import { holdFile } from './held-file.js';
import { Renames } from './notation/headings.js';
import { READERS } from './readers.js';
import type { FileOptions } from './router.js';
import { collecting, type ReadResult, readWhole, TextFile } from './text-file.js';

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
  return readWhole(READERS, contentOf(input), fileOptions(options));
}

/** As `readGames`, for workbooks too. `notes` say which tabs were passed over. */
export async function readGamesAsync(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<ReadResult & { readonly notes: string[] }> {
  const result = { games: [], diagnostics: [], notes: [] as string[] };
  const note = (source: string, text: string): void => void result.notes.push(`${source}: ${text}`);
  const [sink, content] = [{ ...collecting(result), note }, contentOf(input)];
  if (typeof content !== 'string' && mayBeWorkbook(content)) {
    (await holdFile(content, fileOptions(options))).readGames(sink);
  } else new TextFile(READERS, sink, fileOptions(options)).write(content, true);
  return result;
}

function fileOptions({ source = 'input', from, strict, columns }: ReadOptions): FileOptions {
  return { source, from, strict, renames: new Renames(columns) };
}

export function contentOf(input: string | ArrayBufferView | ArrayBuffer): string | Uint8Array {
  if (typeof input === 'string') return input;
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}
