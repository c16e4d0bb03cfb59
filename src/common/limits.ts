export const MAX_PLAYERS = 1000;
export const MAX_NAME_LENGTH = 200;
/** In characters; it also bounds a CSV record that spans lines. */
export const MAX_LINE_LENGTH = 64 * 1024;
/** In characters. A JSON file may be one line, so no line of any file is held past this. */
export const MAX_JSON_LENGTH = 1024 * 1024;
export const MAX_JSON_DEPTH = 10;
export const MAX_DATE_LENGTH = 100;
/** In characters: how much of a file's start may be held, to tell its format by. */
export const MAX_HEAD_LENGTH = 1024 * 1024;
/** In characters. A table that is not our own export is held whole. */
export const MAX_TABLE_LENGTH = 50 * 1024 * 1024;
/** In bytes: a workbook's file, and all its parts unpacked. */
export const MAX_WORKBOOK_SIZE = 50 * 1024 * 1024;
export const MAX_UNPACKED_SIZE = 200 * 1024 * 1024;
/** In bytes, of all the files that the web page holds at once. */
export const MAX_PAGE_INPUT = 20 * 1024 * 1024;
/** In all tabs, each from A1 to its last row and column that hold something. */
export const MAX_CELLS = 5_000_000;
