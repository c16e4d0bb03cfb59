import type { Sheet } from 'hucre';
import type { Draft } from '../../common/diagnostic.js';
import { MAX_CELLS, MAX_UNPACKED_SIZE } from '../../common/limits.js';
import { count } from '../../common/words.js';
import { parseRecords, readCfb, readXls, readXlsx, ZipReader } from './hucre.js';
import { odsTabs } from './ods.js';
import { columnLetters, type Tab, tooBig, Unopenable, type Value } from './tab.js';

const LOCKED: Draft = {
  code: 'bad-workbook',
  message: 'this workbook is protected by a password',
  hint: 'Open it and save a copy without the password.',
};
const DAMAGED: Draft = {
  code: 'bad-workbook',
  message: 'this workbook is damaged, cut short, or older than Excel 97',
  hint: 'Get it again, or open it in a spreadsheet and save it as .xlsx.',
};

/** The numbers of two records of an .xls file. */
const [PASSWORD_RECORD, TAB_RECORD] = [0x2f, 0x85];

function cellCounter(): (cells: number) => void {
  let total = 0;
  return (cells) => {
    if ((total += cells) > MAX_CELLS) {
      throw new Unopenable(tooBig(`spans more than ${count(MAX_CELLS, 'cell')}`));
    }
  };
}

function tabOf(
  { name, rows, cells, merges = [], hidden, veryHidden }: Sheet,
  isHidden: boolean = false,
): Tab {
  for (const [key, { formula, value }] of cells ?? []) {
    const [row = 0, column = 0] = key.split(',').map(Number);
    const values: Value[] | undefined = rows[row];
    if (values && formula !== undefined && value === null) values[column] = { formula };
  }
  return { name, rows, merges, isHidden: isHidden || hidden === true || veryHidden === true };
}

/** A part that declares no size would be unpacked without limit. */
function checkSizes(zip: ZipReader): void {
  const { centralDir } = zip as unknown as {
    centralDir: {
      compressedSize: number;
      uncompressedSize: number;
      hasDataDescriptor: boolean;
      fileName: string;
    }[];
  };
  let total = 0;
  for (const { compressedSize, uncompressedSize, hasDataDescriptor, fileName } of centralDir) {
    const hidesSize = compressedSize > 20 || (compressedSize === 0 && hasDataDescriptor);
    if (uncompressedSize === 0 && hidesSize && !fileName.endsWith('/')) {
      throw new Unopenable(DAMAGED);
    }
    total += uncompressedSize;
  }
  if (total > MAX_UNPACKED_SIZE) throw new Unopenable(tooBig('unpacks to more than 200 MiB'));
}

async function partOf(zip: ZipReader, path: string): Promise<string> {
  return zip.has(path) ? new TextDecoder().decode(await zip.extract(path)) : '';
}

/** The cells that hold something. hucre would make room for every blank cell that is formatted. */
async function usedRange(zip: ZipReader): Promise<{ range?: string }> {
  const onCells = cellCounter();
  let [mostRows, mostColumns] = [1, 1];
  for (const path of zip.entries().filter((entry) => /worksheets\/[^/]+\.xml$/i.test(entry))) {
    let [rows, columns] = [0, 0];
    for (const [tag] of (await partOf(zip, path)).matchAll(
      /<(?:\w+:)?c(?:\s[^<>]*[^<>/])?>(?!<\/)/g,
    )) {
      const [, letters, number] = /\sr=["']([A-Z]+)(\d+)/.exec(tag) ?? [];
      if (letters === undefined) return {};
      rows = Math.max(rows, Number(number));
      columns = Math.max(
        columns,
        Array.from(letters).reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
      );
    }
    onCells(rows * columns);
    [mostRows, mostColumns] = [Math.max(mostRows, rows), Math.max(mostColumns, columns)];
  }
  return { range: `A1:${columnLetters(mostColumns - 1)}${mostRows}` };
}

async function zippedTabs(bytes: Uint8Array): Promise<Tab[] | undefined> {
  const zip = new ZipReader(bytes);
  const isXlsx = zip.entries().some((entry) => /(^|\/)workbook\d*\.xml$/i.test(entry));
  if (!isXlsx && !zip.has('mimetype')) return undefined;
  checkSizes(zip);
  if (isXlsx) {
    return (await readXlsx(bytes, await usedRange(zip))).sheets.map((sheet) => tabOf(sheet));
  }
  if (!(await partOf(zip, 'mimetype')).includes('spreadsheet')) return undefined;
  if ((await partOf(zip, 'META-INF/manifest.xml')).includes('encryption-data')) {
    throw new Unopenable(LOCKED);
  }
  return odsTabs(await zip.extract('content.xml'), cellCounter());
}

async function excel97Tabs(bytes: Uint8Array): Promise<Tab[] | undefined> {
  const streams = readCfb(bytes);
  const stream = streams.get('Workbook') ?? streams.get('Book');
  const records = stream ? parseRecords(stream) : [];
  if (streams.has('EncryptedPackage') || records.some(({ id }) => id === PASSWORD_RECORD)) {
    throw new Unopenable(LOCKED);
  }
  if (!stream) return undefined;
  const isHidden = records
    .filter(({ id }) => id === TAB_RECORD)
    .map(({ data }) => (data[4] ?? 0) % 4 > 0);
  return (await readXls(bytes)).sheets.map((sheet, index) => tabOf(sheet, isHidden[index]));
}

/** The tabs, or why they cannot be had. Undefined for an archive or a document that is no workbook. */
export async function openWorkbook(bytes: Uint8Array): Promise<Tab[] | Draft | undefined> {
  try {
    return await (bytes[0] === 'P'.charCodeAt(0) ? zippedTabs(bytes) : excel97Tabs(bytes));
  } catch (error) {
    return error instanceof Unopenable ? error.draft : DAMAGED;
  }
}
