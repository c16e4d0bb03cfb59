import type { Problem } from '../diagnostics/diagnostic.js';

const SAVE_AS_CSV = 'Open it and save it as CSV, or as plain text.';
const TYPE_IN = 'Type or paste its scores into a text file.';

const SIGNATURES: readonly (readonly [RegExp, string, string])[] = [
  // eslint-disable-next-line no-control-regex -- a file signature
  [/^PK\x03\x04/, 'a workbook, document or zip archive', SAVE_AS_CSV],
  [/^\xd0\xcf.\xe0/, 'an Excel 97 workbook or Word document', SAVE_AS_CSV],
  [/^\{\\rtf/, 'a rich-text document', 'Open it and save it as plain text.'],
  [/^%PDF-/, 'a PDF', TYPE_IN],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, 'an image', TYPE_IN],
  // eslint-disable-next-line no-control-regex -- a file signature
  [/^\x1f\x8b/, 'a compressed file', 'Unpack it first.'],
];

/** Text may hold a stray control character, but not one in twenty. Bell to escape are common. */
function isMostlyText(head: Uint8Array): boolean {
  let controls = 0;
  for (const byte of head) if (byte < 7 || (byte > 13 && byte < 32 && byte !== 27)) controls++;
  return controls * 20 <= head.length;
}

/** Says what a file is when its first bytes show that it is not 8-bit text. */
export function binaryProblem(head: Uint8Array): Problem | undefined {
  const start = String.fromCharCode(...head.subarray(0, 12));
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (!known && isMostlyText(head)) return undefined;
  return {
    code: 'binary-file',
    message: `this is ${known?.[1] ?? 'a binary file'}, not a game file`,
    hint: known?.[2] ?? SAVE_AS_CSV,
  };
}
