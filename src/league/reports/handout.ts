import { paragraph, widthOf } from '../../common/terminal-text.js';
import { escapeHtml, PAGE_END, pageStart } from '../../render/html/page.js';
import { STYLES } from '../../render/html/styles.js';
import { htmlTable } from '../../render/html/table.js';
import type { Report } from '../../render/report.js';
import { textTable } from '../../render/text-table.js';
import type { Section } from './sections.js';
import { LEAGUE_STYLES } from './styles.js';

// Every report of a league that people read is a heading and some sections, as text or as a page.

export type ExtraReport = Report<'text' | 'html'>;

export interface Heading {
  readonly name: string;
  readonly subtitle: string;
  readonly notes?: readonly string[];
}

export function sectionText({ title, columns, starts = [] }: Section): string {
  const spaced = columns.map((column) => ({
    ...column,
    cells: column.cells.flatMap((cell, row) =>
      row > 0 && starts.includes(row) ? ['', cell] : cell,
    ),
  }));
  // A list beside another keeps its distance from that one's figures.
  const gap = { heading: '', isText: false, cells: [] };
  const parted = spaced.flatMap((column, at) =>
    at > 1 && column.isText && !spaced[at - 1]?.isText ? [gap, column] : column,
  );
  return `${paragraph(title.toUpperCase())}${textTable(parted)}`;
}

export function asText({ name, subtitle, notes = [] }: Heading, parts: readonly string[]): string {
  return [[name, subtitle, ...notes].map(paragraph).join(''), ...parts].join('\n');
}

/** One with an `id` stands under another heading. */
export function sectionHtml({ title, kind, columns, starts }: Section, id?: string): string {
  const level = id === undefined ? 'h2' : 'h3';
  return `<section class="${kind}"${id === undefined ? '' : ` id="${id}"`}>
<${level}>${escapeHtml(title)}</${level}>
${htmlTable(title, columns, starts, 'league')}</section>
`;
}

/** The longest word of a name that fits in half the width of a page. */
const LONGEST_WORD = 13;

/** Two columns, unless a section has a long word or more than `most` columns of its own. */
export function gridFor(sections: readonly Section[], most: number = Infinity): string {
  const words = sections.flatMap(({ columns }) =>
    columns.flatMap(({ cells }) => cells.join(' ').split(/[ -]/)),
  );
  const isWide =
    (sections[0]?.columns.length ?? 0) > most || words.some((word) => widthOf(word) > LONGEST_WORD);
  return isWide ? 'grid wide' : 'grid';
}

export function box(kind: string, parts: readonly (string | Section)[]): string {
  const html = parts.map((part) => (typeof part === 'string' ? part : sectionHtml(part))).join('');
  return html && `<div class="${kind}">\n${html}</div>\n`;
}

export function asPage(
  { name, subtitle, notes = [] }: Heading,
  parts: readonly string[],
  styles: string = '',
): string {
  return [
    pageStart(escapeHtml(name), STYLES + LEAGUE_STYLES + styles),
    `<p class="subtitle">${escapeHtml(subtitle)}</p>\n`,
    ...notes.map((note) => `<p class="note">${escapeHtml(note)}</p>\n`),
    ...parts,
    PAGE_END,
  ].join('');
}

/** On a page, each group of sections is a grid. */
export function handout(
  heading: Heading,
  groups: readonly (readonly Section[])[],
  styles?: string,
): Omit<ExtraReport, 'tables'> {
  const grid = (group: readonly Section[]): string =>
    box(group.length > 1 ? gridFor(group) : 'grid wide', group);
  return {
    text: () => asText(heading, groups.flat().map(sectionText)),
    html: () => asPage(heading, groups.map(grid), styles),
  };
}
