import { MAX_LINE_LENGTH } from './limits.js';

/** Turns a file's bytes into text, piece by piece. */
export type Decode = (bytes: Uint8Array, isLast: boolean) => string;

export const NO_BYTES: Uint8Array = new Uint8Array();

const LF = 10;
const CR = 13;
/** Marks bad bytes where the other throws, and is much the quicker. */
const quickUtf8 = new TextDecoder();
const utf8 = new TextDecoder('utf-8', { fatal: true });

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
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Files get pasted together, so each line that is not UTF-8 is Windows-1252 on its own. */
function decodeEachLine(bytes: Uint8Array): string {
  const windows = new TextDecoder('windows-1252');
  let text = '';
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (end < bytes.length && bytes[end++] !== LF);
    const line = bytes.subarray(start, end);
    // Without `stream`, Node 20 takes the bytes 0x80-0x9F for Latin-1.
    text += tryUtf8(line) ?? windows.decode(line, { stream: true });
  }
  return text;
}

/** Decodes UTF-8 or Windows-1252, holding back a part line so that no character is cut. */
export function eightBitDecoder(): Decode {
  let held = NO_BYTES;
  return (piece, isLast) => {
    const bytes = joinBytes(held, piece);
    let whole = bytes;
    if (!isLast) {
      let end = bytes.length;
      while (end > 0 && bytes[end - 1] !== LF && bytes[end - 1] !== CR) end--;
      if (bytes.length - end > MAX_LINE_LENGTH) end = lastCharacterStart(bytes);
      held = new Uint8Array(bytes.subarray(end));
      whole = bytes.subarray(0, end);
    }
    const text = quickUtf8.decode(whole);
    return text.includes('\ufffd') ? decodeEachLine(whole) : text;
  };
}

function lastCharacterStart(bytes: Uint8Array): number {
  let start = bytes.length - 1;
  while (start > bytes.length - 4 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}
