import type { Draft } from '../../common/diagnostic.js';
import { odsTabs } from './ods.js';
import { checkedSize, partOf, zipOf } from './parts.js';
import { cellCounter, DAMAGED, LOCKED, type Tab, Unopenable } from './tab.js';
import { xlsTabs } from './xls.js';
import { xlsxTabs } from './xlsx.js';

async function zippedTabs(bytes: Uint8Array): Promise<Tab[] | undefined> {
  const zip = zipOf(bytes);
  if (zip.has('_rels/.rels')) return xlsxTabs(zip);
  if (!zip.has('mimetype')) return undefined;
  checkedSize(zip);
  if (!(await partOf(zip, 'mimetype')).includes('spreadsheet')) return undefined;
  if ((await partOf(zip, 'META-INF/manifest.xml')).includes('encryption-data')) {
    throw new Unopenable(LOCKED);
  }
  return odsTabs(zip, cellCounter());
}

/** The tabs, or why they cannot be had. Undefined for an archive or a document that is no workbook. */
export async function openWorkbook(bytes: Uint8Array): Promise<Tab[] | Draft | undefined> {
  try {
    return await (bytes[0] === 'P'.charCodeAt(0) ? zippedTabs(bytes) : xlsTabs(bytes));
  } catch (error) {
    return error instanceof Unopenable ? error.draft : DAMAGED;
  }
}
