import { AnyFile } from './any-file.js';
import type { InputFormat } from './detect.js';
import { Renames } from './notation/headings.js';
import { collecting, type PipelineOptions, type ReadResult, readWhole } from './pipeline.js';
import { READERS } from './readers.js';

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
  return readWhole(
    READERS,
    typeof input === 'string' ? input : bytesOf(input),
    pipelineOptions(options),
  );
}

/** As `readGames`, for workbooks too. `notes` say which tabs were passed over. */
export async function readGamesAsync(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<ReadResult & { readonly notes: string[] }> {
  const result = { games: [], diagnostics: [], notes: [] as string[] };
  const note = (source: string, text: string): void => void result.notes.push(`${source}: ${text}`);
  const file = new AnyFile({ ...collecting(result), note }, pipelineOptions(options));
  file.write(typeof input === 'string' ? input : bytesOf(input), true);
  await file.finish();
  return result;
}

function pipelineOptions({
  source = 'input',
  from,
  strict,
  columns,
}: ReadOptions): PipelineOptions {
  return { source, from, strict, renames: new Renames(columns) };
}

export function bytesOf(input: ArrayBufferView | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}
