import { readFileSync, statSync } from 'node:fs';
import { MAX_WORKBOOK_SIZE } from '../../../common/limits.js';
import { mayBeWorkbook } from '../../../parse/bytes/binary.js';
import { roughText } from '../../../parse/bytes/decode.js';
import { holdFile } from '../../../parse/held-file.js';
import { OWN_PAGE, ownReportKind } from '../../../parse/own-report.js';
import { plainCells } from '../../../parse/table/cells.js';
import { isSealIntact } from '../../../render/seal.js';
import { linesOf, piecesOf } from '../../inputs/contents.js';
import { isPageIntact } from './page-check.js';
import { isOwnTable } from './tables.js';
import { areCards, areStandings, isOwnJson } from './texts.js';

/** In bytes. No report with a check line is near it. */
const LARGEST_SEALED = 8 * 1024 * 1024;

async function isOwnWorkbook(path: string): Promise<boolean> {
  const bytes = readFileSync(path);
  const { tables, reports } = await holdFile(bytes, { source: path });
  const tabs = [...tables, ...reports];
  // A workbook keeps the notes on its cells, and its charts and pictures, in parts that we never write.
  return (
    tabs.length > 0 &&
    !['xl/comments', 'xl/charts/', 'xl/media/'].some((part) => bytes.includes(part)) &&
    tabs.every((tab) => isOwnTable(tab.rows().map(({ cells }) => cells)))
  );
}

function* rowsOf(path: string, delimiter: string): Generator<string[]> {
  for (const line of linesOf(path)) yield plainCells(line, delimiter);
}

/** Whether the file is bowl-card's own output, with nothing in it that it would not have written. */
export async function isOwnOutput(path: string): Promise<boolean> {
  const { size } = statSync(path);
  const [start = Buffer.alloc(0)] = piecesOf(path);
  if (mayBeWorkbook(start)) return size <= MAX_WORKBOOK_SIZE && isOwnWorkbook(path);
  const head = roughText(start).replaceAll('\r\n', '\n');
  if (OWN_PAGE.test(head)) return isPageIntact(linesOf(path));
  if (head.startsWith('{"')) return ownReportKind(head) !== undefined && isOwnJson(linesOf(path));
  const delimiter = /^"?[a-z]+"?([,;\t])/.exec(head)?.[1];
  return (
    (delimiter !== undefined && isOwnTable(rowsOf(path, delimiter))) ||
    (size <= LARGEST_SEALED && isSealIntact(roughText(readFileSync(path)))) ||
    (ownReportKind(head) !== undefined &&
      (head.startsWith('Rank ') ? areStandings : areCards)(linesOf(path)))
  );
}
