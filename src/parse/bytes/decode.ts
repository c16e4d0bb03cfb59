import { MAX_LINE_LENGTH } from '../../common/limits.js';

/** Turns a file's bytes into text, piece by piece. */
export type Decode = (bytes: Uint8Array, isLast: boolean) => string;

type Decoder = InstanceType<typeof TextDecoder>;

export const NO_BYTES: Uint8Array = new Uint8Array();

const LF = 10;
const CR = 13;
let decoders: { readonly quick: Decoder; readonly strict: Decoder } | undefined;

/** `quick` marks bad bytes where `strict` throws. Made on first use: some test runners have none. */
function utf8(): NonNullable<typeof decoders> {
  return (decoders ??= {
    quick: new TextDecoder(),
    strict: new TextDecoder('utf-8', { fatal: true }),
  });
}

export function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** UTF-16 shows in its byte-order mark, or in the zero that goes with each ASCII character. */
export function utf16Encoding(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  if (head.indexOf(0) < 0) return undefined;
  const zeroShare = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length / (head.length / 2);
  if (zeroShare(1) > 0.7 && zeroShare(0) < 0.1) return 'utf-16le';
  return zeroShare(0) > 0.7 && zeroShare(1) < 0.1 ? 'utf-16be' : undefined;
}

export function utf16Decoder(encoding: string): Decode {
  const decoder = new TextDecoder(encoding);
  return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
}

function tryUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8().strict.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Files get pasted together, so each line that is not UTF-8 is decoded on its own. */
function decodeEachLine(bytes: Uint8Array, encoding: string): string {
  const legacy = new TextDecoder(encoding);
  let text = '';
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (end < bytes.length && !isLineEnd(bytes[end++]));
    const line = bytes.subarray(start, end);
    // Without `stream`, Node 20 takes the bytes 0x80-0x9F for Latin-1.
    text += tryUtf8(line) ?? legacy.decode(line, { stream: true });
  }
  return text;
}

function isLineEnd(byte: number | undefined): boolean {
  return byte === LF || byte === CR;
}

/** Excel's "CSV (Macintosh)" is Mac Roman, and shows it by ending lines with CR alone. */
function legacyEncoding(head: Uint8Array): string {
  let returns = head.indexOf(CR);
  if (returns < 0) return 'windows-1252';
  while (head[returns] === CR) returns++;
  return head[returns] === LF ? 'windows-1252' : 'macintosh';
}

/** Decodes UTF-8 or an older encoding, holding back a part line so that no character is cut. */
export function eightBitDecoder(onLegacy?: (name: string) => void): Decode {
  let held = NO_BYTES;
  let legacy: string | undefined;
  return (piece, isLast) => {
    const bytes = joinBytes(held, piece);
    let whole = bytes;
    if (!isLast) {
      // A CR at the very end may be half of a CRLF.
      let end = bytes.at(-1) === CR ? bytes.length - 1 : bytes.length;
      while (end > 0 && !isLineEnd(bytes[end - 1])) end--;
      if (bytes.length - end > MAX_LINE_LENGTH) end = lastCharacterStart(bytes);
      held = new Uint8Array(bytes.subarray(end));
      whole = bytes.subarray(0, end);
    }
    if (whole.length > 0) legacy ??= legacyEncoding(bytes);
    const text = utf8().quick.decode(whole);
    if (!legacy || !text.includes('\ufffd') || tryUtf8(whole) !== undefined) return text;
    onLegacy?.(legacy === 'macintosh' ? 'Mac Roman' : 'Windows-1252');
    return decodeEachLine(whole, legacy);
  };
}

/** A whole file's text, without its byte-order mark. */
export function decodeWhole(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes.subarray(0, 1024));
  return (utf16 ? utf16Decoder(utf16) : eightBitDecoder())(bytes, true);
}

function lastCharacterStart(bytes: Uint8Array): number {
  let start = bytes.length - 1;
  while (start > bytes.length - 4 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}
