import { parseRecords, readCfb, readXls, writeCfb } from './hucre.js';
import { DAMAGED, LOCKED, type Tab, Unopenable } from './tab.js';

/** The numbers of some records of an .xls file. */
const [START, END, PASSWORD, TAB, TEXT_RESULT] = [0x809, 0x0a, 0x2f, 0x85, 0x207];
/** A shared, array or table formula, which stands between a cell and its result. */
const DEFINITIONS = [0x4bc, 0x221, 0x236];
const SECTOR_BYTES = 512;
/** A directory's entry: its size, where it says what it is, and what it says there for a stream. */
const [ENTRY_BYTES, ENTRY_KIND, STREAM] = [128, 66, 2];
const RECORD_HEAD_BYTES = 4;

type Records = ReturnType<typeof parseRecords>;

/** hucre looks for a formula's text only in the very next record, so each is moved there. */
function withResultsFirst(stream: Uint8Array, records: Records): Uint8Array {
  const mended = new Uint8Array(stream);
  records.forEach(({ id, offset, data }, index) => {
    const before = records[index - 1];
    if (id !== TEXT_RESULT || !before || !DEFINITIONS.includes(before.id)) return;
    const result = stream.subarray(offset, offset + RECORD_HEAD_BYTES + data.length);
    mended.set(result, before.offset);
    mended.set(stream.subarray(before.offset, offset), before.offset + result.length);
  });
  return mended;
}

/** A chart on a tab has its own records, with a copy of its figures. They get a number that means nothing. */
function withoutCharts(stream: Uint8Array, records: Records): Uint8Array {
  let depth = 0;
  for (const { id, offset } of records) {
    if (id === START) depth++;
    if (depth > 1) stream.fill(0xff, offset, offset + 2);
    if (id === END) depth--;
  }
  return stream;
}

/** An embedded object has a Workbook stream of its own, after the file's. hucre would take the last. */
function hideLaterWorkbooks(file: Uint8Array): void {
  const view = new DataView(file.buffer);
  const directory = (view.getUint32(48, true) + 1) << view.getUint16(30, true);
  const names = new TextDecoder('utf-16le');
  let isFound = false;
  for (let step = 0; step < file.length; step += ENTRY_BYTES) {
    const entry = file.subarray((directory + step) % file.length);
    if (entry[ENTRY_KIND] !== STREAM || !/^workbook\0/i.test(names.decode(entry.subarray(0, 18)))) {
      continue;
    }
    if (isFound) entry[ENTRY_KIND] = 0;
    isFound = true;
  }
}

/** Undefined for a document that is no workbook. */
export async function xlsTabs(bytes: Uint8Array): Promise<Tab[] | undefined> {
  // Some programs leave the last sector short.
  const padded = new Uint8Array(Math.ceil(bytes.length / SECTOR_BYTES) * SECTOR_BYTES);
  padded.set(bytes);
  hideLaterWorkbooks(padded);
  const streams = new Map([...readCfb(padded)].map(([name, data]) => [name.toLowerCase(), data]));
  const stream = streams.get('workbook') ?? streams.get('book');
  const records = stream ? parseRecords(stream) : [];
  const withId = (wanted: number): Records => records.filter(({ id }) => id === wanted);
  if (streams.has('encryptedpackage') || withId(PASSWORD).length > 0) throw new Unopenable(LOCKED);
  if (!stream) return undefined;
  if (withId(END).length < withId(START).length) throw new Unopenable(DAMAGED);
  const { sheets } = await readXls(
    writeCfb([
      { name: 'Workbook', data: withResultsFirst(withoutCharts(stream, records), records) },
    ]),
  );
  const kinds = withId(TAB);
  return sheets.flatMap(({ name, rows, merges = [] }, index) => {
    const [state = 0, kind] = kinds[index]?.data.subarray(4) ?? [];
    // Any other kind is a chart or macros.
    return kind === 0 ? { name, rows, merges, isHidden: state % 4 > 0 } : [];
  });
}
