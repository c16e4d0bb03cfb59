// hucre's own entries hide a zip's sizes, the hidden tabs of .xls, and the grouped rows of .ods. So its
// version is pinned, the build takes its parts by path, and only this file and render/xlsx.ts know where they are.
export { parseRecords } from '../../../node_modules/hucre/dist/xls/biff.mjs';
export { readXls } from '../../../node_modules/hucre/dist/xls/reader.mjs';
export { readCfb } from '../../../node_modules/hucre/dist/xlsx/crypto/cfb.mjs';
export { readXlsx } from '../../../node_modules/hucre/dist/xlsx/reader.mjs';
export { parseSax } from '../../../node_modules/hucre/dist/xml/parser.mjs';
export { ZipReader } from '../../../node_modules/hucre/dist/zip/reader.mjs';
