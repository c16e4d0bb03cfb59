import { personKey } from '../common/names.js';
import type { ScoringName } from '../score/rules.js';
import { scoringOf } from '../score/scorings.js';
import { mayBeWorkbook } from './bytes/binary.js';
import { encodingNamed } from './bytes/decode.js';
import type { InputFormat } from './detect.js';
import { DATE_ORDERS, type DateOrder } from './guesses/calendar.js';
import { holdFile } from './held-file.js';
import { Renames } from './notation/headings.js';
import { collector, type ReadResult, readWhole } from './read-whole.js';
import { READERS } from './readers.js';
import type { FileOptions } from './router.js';

export interface ReadOptions {
  /** The file name to use in games and diagnostics. */
  readonly source?: string;
  /** The format, where it should not be told from the content. */
  readonly from?: InputFormat;
  /** For bytes with no byte-order mark, if they are not UTF-8: any standard label, such as `windows-1252`. */
  readonly encoding?: string;
  /** Make every warning an error. */
  readonly strict?: boolean;
  /** Their headings, each with the heading of ours to take it for, or `""` to ignore it. */
  readonly columns?: Readonly<Record<string, string>>;
  /** Names that are people, whatever they look like. */
  readonly players?: readonly string[];
  /** Whether 3/4/2026 has the day or the month first. */
  readonly dateOrder?: DateOrder;
  /** For games whose file does not say. */
  readonly scoring?: ScoringName;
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
  const { sink, end } = collector(how);
  (await holdFile(content, how)).readGames(sink, how);
  return end();
}

/** @internal */
export function fileOptions(options: ReadOptions): FileOptions {
  const { source = 'input', from, strict, columns, players = [], dateOrder } = options;
  if (dateOrder !== undefined && !DATE_ORDERS.includes(dateOrder)) {
    throw new RangeError("A date order is 'dmy' or 'mdy'.");
  }
  const renames = new Renames(columns);
  const scoring = options.scoring && scoringOf(options.scoring);
  return {
    source,
    from,
    encoding: options.encoding === undefined ? undefined : encodingNamed(options.encoding),
    strict,
    renames,
    players: new Set(players.map(personKey)),
    dateOrder,
    scoring,
  };
}

export function contentOf(input: string | ArrayBufferView | ArrayBuffer): string | Uint8Array {
  if (typeof input === 'string') return input;
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}
