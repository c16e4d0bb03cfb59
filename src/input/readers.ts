import { ClassReader } from '../formats/class/reader.js';
import { JsonReader } from '../formats/json/reader.js';
import { ListReader } from '../formats/list/reader.js';
import { MarksReader } from '../formats/marks/reader.js';
import { AlignedReader } from '../formats/table/aligned.js';
import { DelimitedReader } from '../formats/table/delimited.js';
import { readRecords } from '../formats/table/records.js';
import type { Readers } from './pipeline.js';

export const READERS: Readers = {
  class: (source) => new ClassReader(source),
  marks: (source) => new MarksReader(source),
  list: (source) => new ListReader(source),
  csv: (source, renames, header) => new DelimitedReader(source, renames, header),
  aligned: (source, renames) => new AlignedReader(source, renames),
  json: (source, renames) =>
    new JsonReader(source, (records) => readRecords(source, renames, records)),
};
