// hucre's own entries make room for every cell up to the last, stop at a chart's tab, and lose the
// grouped rows of .ods. So its version is pinned, the build takes its parts by path, and only this
// file and render/xlsx.ts know where they are.
export { serialToDate } from '../../../node_modules/hucre/dist/_date.mjs';
export { parseRecords } from '../../../node_modules/hucre/dist/xls/biff.mjs';
export { readXls } from '../../../node_modules/hucre/dist/xls/reader.mjs';
export { readCfb, writeCfb } from '../../../node_modules/hucre/dist/xlsx/crypto/cfb.mjs';
export { parseRelationships } from '../../../node_modules/hucre/dist/xlsx/relationships.mjs';
export { parseSharedStrings } from '../../../node_modules/hucre/dist/xlsx/shared-strings.mjs';
export { isDateStyle, parseStyles } from '../../../node_modules/hucre/dist/xlsx/styles.mjs';
export { parseCellRef } from '../../../node_modules/hucre/dist/xlsx/worksheet.mjs';
export { decodeOoxmlEscapes, parseSax } from '../../../node_modules/hucre/dist/xml/parser.mjs';
export { crc32 } from '../../../node_modules/hucre/dist/zip/deflate.mjs';
