import { ClassReader } from './class/reader.js';
import { JsonReader } from './json/reader.js';
import { ListReader } from './list/reader.js';
import { MarksReader } from './marks/reader.js';
import type { Readers } from './router.js';
import { AlignedReader } from './table/aligned.js';
import { DelimitedReader } from './table/delimited.js';
import { readRecords } from './table/records.js';

export const READERS: Readers = {
  class: (source) => new ClassReader(source),
  marks: (source) => new MarksReader(source),
  list: (source) => new ListReader(source),
  csv: (source, renames, header) => new DelimitedReader(source, renames, header),
  aligned: (source, renames) => new AlignedReader(source, renames),
  json: (source, renames) =>
    new JsonReader(source, renames, (records, occasion) =>
      readRecords(source, renames, records, occasion),
    ),
};
