import type { Draft } from '../../common/diagnostic.js';

const SAVE_AS_CSV = 'Open it and save it as CSV, or as plain text.';
const TYPE_IN = 'Type or paste its scores into a text file.';
/** How each kind of file starts, as Latin-1 text. */
const SIGNATURES: readonly (readonly [start: string, kind: string, hint: string])[] = [
  ['PK\x03\x04', 'a workbook, document or zip archive', SAVE_AS_CSV],
  ['\xd0\xcf\x11\xe0', 'an Excel 97 workbook or Word document', SAVE_AS_CSV],
  ['{\\rtf', 'a rich-text document', 'Open it and save it as plain text.'],
  ['%PDF-', 'a PDF', TYPE_IN],
  ['\x89PNG', 'an image', TYPE_IN],
  ['\xff\xd8\xff', 'an image', TYPE_IN],
];

function startsWith(head: Uint8Array, start: string): boolean {
  return String.fromCharCode(...head.subarray(0, start.length)) === start;
}

/** Whether it starts as a workbook does. So do archives and other documents. */
export function mayBeWorkbook(head: Uint8Array): boolean {
  return SIGNATURES.slice(0, 2).some(([start]) => startsWith(head, start));
}

/** Text may hold a stray control character, but not one in twenty. Bells and escapes are text. */
function isMostlyText(head: Uint8Array): boolean {
  let controls = 0;
  for (let index = 0; index < head.length; index++) {
    const byte = head[index] ?? 0;
    if (byte < 7 || (byte > 13 && byte < 32 && byte !== 27)) controls++;
  }
  return controls * 20 <= head.length;
}

/** Says what a file is when its first bytes show that it is not text. */
export function binaryError(head: Uint8Array, encoding: string): Draft | undefined {
  const known = SIGNATURES.find(([start]) => startsWith(head, start));
  if (!known && (encoding.startsWith('utf-16') || isMostlyText(head))) return undefined;
  return {
    code: 'binary-file',
    message: `this is ${known?.[1] ?? 'a binary file'}, not a game file`,
    hint: known?.[2] ?? SAVE_AS_CSV,
  };
}
