import { remembering } from '../../common/remember.js';
import {
  decodeOoxmlEscapes,
  isDateStyle,
  parseCellRef,
  parseRelationships,
  parseSax,
  parseSharedStrings,
  parseStyles,
  serialToDate,
} from './hucre.js';
import type { Attributes, Parts } from './parts.js';
import { cellCounter, DAMAGED, type Merge, type Tab, Unopenable, type Value } from './tab.js';

function localName(tag: string): string {
  return tag.slice(tag.indexOf(':') + 1);
}

interface Link {
  readonly id: string;
  readonly kind: string;
  readonly path: string;
}

/** The parts that a part links to. `""` is the file itself. */
function linksOf(parts: Parts, path: string): Link[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const links = parts.text(`${folder}_rels/${path.slice(folder.length)}.rels`);
  return (links ? parseRelationships(links) : []).map(({ id, type, target }) => ({
    id,
    kind: type.slice(type.lastIndexOf('/') + 1),
    path: decodeURI(new URL(target, `file:///${folder}`).pathname.slice(1)),
  }));
}

/** What a cell's element holds. */
interface Written {
  readonly attributes: Attributes;
  text?: string;
  formula?: string;
  copy?: string;
}

/** What the tabs of one workbook share. */
interface Shared {
  readonly strings: ReturnType<typeof parseSharedStrings>;
  readonly dateIn: (days: number, style: string | undefined) => Date | undefined;
}

function valueOf(
  { attributes: { t: type, s: style }, text: own, formula, copy }: Written,
  shared: Shared,
): Value {
  const text = own || (copy ?? own);
  const isText = type === 'str' || type === 'inlineStr';
  if (text === undefined || (text === '' && !isText)) {
    return formula === undefined ? null : { formula };
  }
  if (type === 's') return shared.strings[Number(text)]?.text;
  if (type === 'b') return text === '1' || text === 'true';
  if (type === 'd') return new Date(text.slice(0, 10));
  if (isText || Number.isNaN(Number(text))) return decodeOoxmlEscapes(text);
  return shared.dateIn(Number(text), style) ?? Number(text);
}

/** Only rows that hold something are made. `onCells` is told as their span grows. */
function cellsOf(
  pieces: Iterable<string>,
  shared: Shared,
  onCells: (count: number) => void,
): Pick<Tab, 'rows' | 'merges'> {
  const [rows, merges]: [Value[][], Merge[]] = [[], []];
  let [row, column, width, span] = [-1, -1, 0, 0];
  let cell: Written | undefined;
  let field: 'text' | 'formula' | 'copy' | undefined;
  /** A phonetic guide has text that is not the cell's. */
  let isGuide = false;

  function onOpenTag(tag: string, attributes: Attributes): void {
    const name = localName(tag);
    if (name === 'c') {
      cell = { attributes };
      ({ row, col: column } = attributes.r ? parseCellRef(attributes.r) : { row, col: column + 1 });
    } else if (cell && !isGuide && (name === 'v' || name === 't' || name === 'f')) {
      field = name === 'f' ? 'formula' : 'text';
      // Some programs write an inline string's text a second time, as a value.
      if (name === 'v' && cell.attributes.t === 'inlineStr') field = 'copy';
      cell[field] = (name === 't' && cell.text) || '';
    } else if (name === 'rPh') isGuide = true;
    else if (name === 'row') [row, column] = [Number(attributes.r ?? row + 2) - 1, -1];
    else if (name === 'mergeCell') {
      const [from, to = from] = (attributes.ref ?? '').split(':').map(parseCellRef);
      if (from && to) {
        merges.push({ startRow: from.row, startCol: from.col, endRow: to.row, endCol: to.col });
      }
    }
  }

  function onCloseTag(tag: string): void {
    const name = localName(tag);
    field = undefined;
    isGuide &&= name !== 'rPh';
    if (name !== 'c' || !cell) return;
    const value = valueOf(cell, shared);
    cell = undefined;
    if ((value ?? '') === '') return;
    width = Math.max(width, column + 1);
    const grown = Math.max(rows.length, row + 1) * width;
    onCells(grown - span);
    span = grown;
    (rows[row] ??= [])[column] = value;
  }

  function onText(text: string): void {
    if (cell && field) cell[field] = (cell[field] ?? '') + text;
  }

  for (const piece of pieces) {
    parseSax(piece, { onOpenTag, onCloseTag, onText });
  }
  return { rows, merges };
}

/** Its tabs of cells, and none of charts or macros. Undefined for a document that is no workbook. */
export function xlsxTabs(parts: Parts): Tab[] | undefined {
  const main = linksOf(parts, '').find(({ kind }) => kind === 'officeDocument')?.path ?? '';
  if (!main.endsWith('.xml')) return undefined;
  const links = linksOf(parts, main);
  const listed: (Pick<Tab, 'name' | 'isHidden'> & Link)[] = [];
  const found = new Map<string, Attributes>();
  parseSax(parts.text(main), {
    onOpenTag(tag, attributes: Attributes) {
      if (!found.has(localName(tag))) found.set(localName(tag), attributes);
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const link = localName(tag) === 'sheet' && links.find((one) => one.id === id);
      if (link === undefined && id) throw new Unopenable(DAMAGED);
      if (!link || link.kind !== 'worksheet') return;
      const { name = '', state = 'visible' } = attributes;
      listed.push({ ...link, name: decodeOoxmlEscapes(name), isHidden: state !== 'visible' });
    },
  });
  if (!found.has('workbook')) return undefined;
  const linked = (wanted: string): string =>
    parts.text(links.find(({ kind }) => kind === wanted)?.path ?? '');
  const styles = parseStyles(linked('styles') || '<styleSheet/>');
  const isDate = remembering((style) => isDateStyle(styles, Number(style)));
  const is1904 = /^(1|true)$/.test(found.get('workbookPr')?.date1904 ?? '');
  const shared: Shared = {
    strings: parseSharedStrings(linked('sharedStrings') || '<sst/>'),
    dateIn: (days, style) =>
      style !== undefined && isDate(style) ? serialToDate(days, is1904) : undefined,
  };
  const onCells = cellCounter();
  return listed.map(({ name, isHidden, path }) => ({
    name,
    isHidden,
    ...cellsOf(parts.pieces(path), shared, onCells),
  }));
}
