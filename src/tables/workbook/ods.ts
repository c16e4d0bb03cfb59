import { parseSax } from './hucre.js';
import type { Attributes, Parts } from './parts.js';
import type { Merge, Tab, Value } from './tab.js';

const ASIDE = /^(office:annotation$|table:dde-links$|text:ruby-text$|draw:|dr3d:)/;
const CELL = /^table:(covered-)?table-cell$/;

function valueOf(cell: Attributes, shown: string): Value {
  const text = cell['office:string-value'] || shown;
  const [number, date, formula] = [
    cell['office:value'],
    cell['office:date-value'],
    cell['table:formula'],
  ];
  if (cell['calcext:value-type'] === 'error') return text;
  if (number !== undefined) return Number(number);
  if (date !== undefined) return new Date(date.slice(0, 10));
  if (formula !== undefined && cell['office:value-type'] === undefined && text === '') {
    return { formula: formula.replace(/^\w*:?=/, '') };
  }
  // A copy, since a slice would keep the whole piece of XML that it was cut from.
  return cell['office:boolean-value']?.toUpperCase() ?? (` ${text.trim()}`.slice(1) || null);
}

function countIn(attributes: Attributes, name: string): number {
  return Math.max(1, Math.floor(Number(attributes[`table:number-${name}`])) || 1);
}

/** The tabs of an OpenDocument's content. `onCells` is told of cells before any room is made for them. */
export function odsTabs(parts: Parts, onCells: (count: number) => void): Tab[] {
  const tabs: (Tab & { rows: Value[][]; merges: Merge[] })[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let [style, cell]: [string | undefined, Attributes | undefined] = [undefined, undefined];
  let [text, cells] = ['', [] as Value[]];
  /** How many comments, shapes, links' caches and phonetic guides are open. Their text, and their tables, are no cell's. */
  let asides = 0;
  let [row, column, rows] = [0, 0, 1];

  function onOpenTag(tag: string, attributes: Attributes): void {
    if (ASIDE.test(tag)) asides++;
    if (asides > 0) return;
    if (tag === 'style:style') style = attributes['style:name'];
    else if (attributes['table:display'] === 'false' && tag === 'style:table-properties') {
      hiddenStyles.add(style);
    } else if (tag === 'table:table') {
      const isHidden = hiddenStyles.has(attributes['table:style-name']);
      tabs.push({ name: attributes['table:name'] ?? '', isHidden, rows: [], merges: [] });
      row = 0;
    } else if (tag === 'table:table-row') {
      [cells, column, rows] = [[], 0, countIn(attributes, 'rows-repeated')];
    } else if (CELL.test(tag)) [cell, text] = [attributes, ''];
    else if (/^text:(p|s|tab|line-break)$/.test(tag) && text !== '') text += ' ';
  }

  function endCell(attributes: Attributes): void {
    const value = valueOf(attributes, text);
    const end = column + countIn(attributes, 'columns-repeated');
    if (value !== null) {
      onCells((end - cells.length) * rows);
      cells.length = end;
      cells.fill(value, column);
      const [height, width] = [
        countIn(attributes, 'rows-spanned'),
        countIn(attributes, 'columns-spanned'),
      ];
      if (height * width > 1) {
        tabs.at(-1)?.merges.push({
          startRow: row,
          startCol: column,
          endRow: row + height - 1,
          endCol: column + width - 1,
        });
      }
    }
    [column, cell] = [end, undefined];
  }

  function onCloseTag(tag: string): void {
    const tab = tabs.at(-1);
    if (ASIDE.test(tag)) asides--;
    else if (asides > 0) return;
    else if (cell && CELL.test(tag)) endCell(cell);
    else if (tag === 'table:table-row' && tab) {
      if (cells.length > 0) {
        onCells(row - tab.rows.length);
        tab.rows.length = row + rows;
        tab.rows.fill(cells, row);
      }
      row += rows;
    }
  }

  function onText(piece: string): void {
    if (cell && asides === 0) text += piece;
  }

  for (const piece of parts.pieces('content.xml')) {
    parseSax(piece, { onOpenTag, onCloseTag, onText });
  }
  return tabs;
}
