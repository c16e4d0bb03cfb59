import type { Draft } from '../common/diagnostic.js';
import { type ClassLine, parseClassLine } from '../parse/class/line.js';
import { exportHeaderIn } from '../parse/export/header.js';
import { startsJson } from '../parse/json/values.js';
import type { Line } from '../parse/notation/lines.js';
import type { Renames } from '../parse/notation/renames.js';
import { isBallList } from '../tables/grid/ball-list.js';
import {
  type ClassHead,
  hasSomeBalls,
  headAfter,
  isCutOffHead,
  isExactFirstFrame,
  isFirstFrame,
  isHeaderLine,
  isMarksLine,
  isSavedLine,
  isSecondFrame,
  isUnderHeadings,
} from './signs.js';

/** What `--from` takes. The last three are tables. */
export const INPUT_FORMATS = ['class', 'marks', 'json', 'csv', 'list', 'aligned'] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The formats that `READERS` has a reader for. */
export type Format = 'class' | 'marks' | 'json' | 'export' | 'table';

/** With this many lines and no sign of another format, a file is a list. */
const LINES_TO_SEE = 1000;

const MARKUP = /^\s*<(!doctype|\?xml|html|head|body|table|div|meta)\b/i;
const OTHER_FORMAT: Draft = {
  code: 'other-format',
  message: 'this is a web page or XML, which bowl-card does not read',
  hint: 'Open it in a spreadsheet or copy its table into one, and save that as .xlsx or CSV.',
};

/**
 * Says which reader a file goes to, by the first of its lines that shows a format. Undefined while
 * more lines are needed, and an error for a kind of file that is not read.
 */
export function formatOf(
  top: readonly Line[],
  isWhole: boolean,
  renames: Renames,
): Format | Draft | undefined {
  const lines: ClassLine[] = [];
  let head: ClassHead | undefined;
  for (const written of top) {
    const { text, number } = written;
    const above = lines.at(-1);
    if (!above && MARKUP.test(text)) return OTHER_FORMAT;
    if (startsJson(text, !above)) return 'json';
    if (exportHeaderIn(text)) return 'export';
    // In a file that opens with a count, the lines that follow are names, whatever they look like.
    const isNameDue =
      head &&
      lines.length <= head.count &&
      lines[0]?.isCount &&
      isCutOffHead({ ...head, names: 1 });
    if (!isNameDue && isSavedLine(text)) return 'marks';
    const line = parseClassLine(text, number);
    if (isExactFirstFrame(head, text)) return 'class';
    const isMarks = line && isMarksLine(line);
    if (!isNameDue && !isMarks && !line?.isCount && isHeaderLine(written, renames)) return 'table';
    if (!line) continue;
    if (head?.names === head?.count && head?.count !== 1 && isFirstFrame(head, line)) {
      return 'class';
    }
    if (isMarks) return isUnderHeadings(line, above) ? 'table' : 'marks';
    if (isFirstFrame(head, line) || isSecondFrame(line, above)) return 'class';
    head = headAfter(head, line);
    lines.push(line);
  }
  if (!isWhole && lines.length < LINES_TO_SEE) return undefined;
  if (lines.some((line, at) => isUnderHeadings(line, lines[at - 1]))) return 'table';
  if (lines.some(hasSomeBalls)) return isBallList(lines, false) ? 'table' : 'marks';
  return lines[0]?.isCount && isCutOffHead(head) ? 'class' : 'table';
}

/** `--from` overrides what the lines show. Our own export keeps its reader even under `--from csv`. */
export function formatUnder(
  from: InputFormat | undefined,
  top: readonly Line[],
  isWhole: boolean,
  renames: Renames,
): ReturnType<typeof formatOf> {
  if (from === 'class' || from === 'marks' || from === 'json') return from;
  const format = formatOf(top, isWhole, renames);
  return from && typeof format === 'string' && format !== 'export' ? 'table' : format;
}
