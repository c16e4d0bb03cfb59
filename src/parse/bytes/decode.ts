import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Draft } from '../../common/diagnostic.js';
import { groupBy } from '../../common/groups.js';

export const NO_BYTES: Uint8Array = new Uint8Array();

/** What spreadsheets write as plain "CSV": in western Europe and America, in central Europe, and on a Mac. */
const OLDER_ENCODINGS = ['windows-1252', 'windows-1250', 'macintosh'];

/** A word with a letter that is not ASCII, as Windows-1252 reads it. A dash or a quote tells less. */
const NAME = /[a-z]*(?:[a-z][^\0-\x7f\xa0‘’“”–—…]|[^\0-\x7f\xa0‘’“”–—…][a-z])[^\0-@]*/i;

export function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** The standard name for a label such as `latin2`. It throws a RangeError for any other text. */
export function encodingNamed(label: string): string {
  return new TextDecoder(label).encoding;
}

/** A byte-order mark outranks the encoding that was declared. */
export function encodingOf(head: Uint8Array, declared: string = 'utf-8'): string {
  return getBOMEncoding(head) ?? declared;
}

/** Decodes a file piece by piece. It gives undefined for a piece that is not in the encoding. */
export function decoderOf(
  encoding: string,
  fatal: boolean = true,
): (piece: Uint8Array, isLast: boolean) => string | undefined {
  const decoder = new TextDecoder(encoding, { fatal });
  return (piece, isLast) => {
    try {
      // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
      return decoder.decode(piece, { stream: !isLast || encoding === 'windows-1252' });
    } catch {
      return undefined;
    }
  };
}

/** For a look at text whose names do not matter: a bad byte becomes U+FFFD. */
export function roughText(bytes: Uint8Array, declared?: string): string {
  return decoderOf(encodingOf(bytes, declared), false)(bytes, true) ?? '';
}

/** The error for a piece that did not decode, which starts in the file's line `firstLine`. */
export function badEncoding(
  source: string,
  piece: Uint8Array,
  encoding: string,
  firstLine: number = 1,
): Draft {
  const linesIn = (label: string): string[] =>
    (decoderOf(label, false)(piece, true) ?? '').split(/\r\n?|\n/);
  const lines = linesIn(encoding);
  // A later piece may start in the middle of a character.
  const bad = [...lines.keys()].filter(
    (index) => (index > 0 || firstLine === 1) && lines[index]?.includes('\ufffd'),
  );
  const [western = [], ...others] = OLDER_ENCODINGS.map(linesIn);
  const at = bad.find((index) => NAME.test(western[index] ?? '')) ?? bad[0] ?? 0;
  const text = lines[at] ?? '';
  // Each of those encodings has a letter for a byte, so the word is at one place in all of them.
  const { index = 0, 0: word = '' } =
    NAME.exec(western[at] ?? '') ?? /[^\0-\x7f]+/.exec(western[at] ?? '') ?? {};
  const words = [western, ...others].map(
    (own) => own[at]?.slice(index, index + Math.min(word.length, 30)) ?? '',
  );
  const answers = [...groupBy(words.keys(), (one) => words[one])].map(([shown = '', [one]]) => ({
    label: `it reads "${shown}"`,
    options: { encoding: { [source]: OLDER_ENCODINGS[one] ?? '' } },
  }));
  const column = Math.max(0, text.indexOf('\ufffd')) + 1;
  return {
    code: 'bad-encoding',
    message: `this file is not ${encoding.toUpperCase()} text, so its names cannot be read for sure`,
    hint: 'Save it as "CSV UTF-8" or .xlsx.',
    answers: getBOMEncoding(piece) ? [] : answers,
    cause: words.join(),
    place: { line: firstLine + at, column, length: 1, text },
  };
}
