import type { Draft } from '../../common/diagnostic.js';
import { odsTabs } from './ods.js';
import { Parts } from './parts.js';
import { cellCounter, DAMAGED, LOCKED, type Tab, Unopenable } from './tab.js';
import { xlsTabs } from './xls.js';
import { xlsxTabs } from './xlsx.js';

function zippedTabs(bytes: Uint8Array): Tab[] | undefined {
  const parts = new Parts(bytes);
  if (!parts.has('_rels/.rels') && !parts.has('mimetype')) return undefined;
  parts.checkSize();
  if (parts.has('_rels/.rels')) return xlsxTabs(parts);
  if (!parts.text('mimetype').includes('spreadsheet')) return undefined;
  if (parts.text('META-INF/manifest.xml').includes('encryption-data')) throw new Unopenable(LOCKED);
  return odsTabs(parts, cellCounter());
}

/** The tabs, or why they cannot be had. Undefined for an archive or a document that is no workbook. */
export async function openWorkbook(bytes: Uint8Array): Promise<Tab[] | Draft | undefined> {
  try {
    return bytes[0] === 'P'.charCodeAt(0) ? zippedTabs(bytes) : await xlsTabs(bytes);
  } catch (error) {
    return error instanceof Unopenable ? error.draft : DAMAGED;
  }
}
