import { type Choices, mergeChoices } from '../../../common/answers.js';
import type { Diagnostic } from '../../../common/diagnostic.js';
import { tidyName } from '../../../common/names.js';
import { clip } from '../../../common/words.js';
import type { HeldTable } from '../../../input/held.js';
import { columnNames } from '../../../parse/notation/renames.js';
import { cellAt, type Row } from '../../../parse/notation/row.js';
import { declaredBy } from '../../../parse/settle/declared.js';
import { isHeader } from '../../../tables/plan/header.js';
import { headingOf } from '../../../tables/words/headings.js';
import { withoutFlags } from '../../hints.js';
import { type Asked, type Message, NO_HEADER, type Preview } from '../protocol.js';

// Finds the tables that the user's choices, and the offers of them, are about.

const [TOP_ROWS, ROWS_SEARCHED, ROWS_SHOWN] = [30, 5000, 4];

/** The same for two tables with the same headings. */
function keyOf({ cells }: Row): string {
  return JSON.stringify(cells.map((cell) => tidyName(cell).toLowerCase()).filter(Boolean));
}

function previewOf(table: HeldTable, header: Row, suggested: Preview['suggested']): Preview {
  const { rows: top, firstColumn } = table.cells(header.number + TOP_ROWS);
  const below = top.filter(({ number, cells }) => number > header.number && cells.some(Boolean));
  const rows = below.slice(0, ROWS_SHOWN).map(({ cells }) => cells.map(clip));
  const width = Math.max(
    ...[header.cells, ...rows].map((cells) => 1 + cells.findLastIndex(Boolean)),
  );
  const headings = Array.from({ length: width }, (_, at) => tidyName(cellAt(header, at)));
  return {
    source: table.source,
    header: keyOf(header),
    headings,
    names: columnNames(headings, firstColumn),
    rows,
    known: headings
      .map(headingOf)
      .map(({ role, numbers }) =>
        role === 'unknown'
          ? undefined
          : /^other/.test(role)
            ? 'not read'
            : [role, ...numbers].join(' '),
      ),
    suggested: suggested.map(([theirs, ours]) => [tidyName(theirs), ours]),
  };
}

/** The files' tables, with what was chosen for their headers. */
export class Headers {
  /** The first table that has each header. */
  private readonly found: Map<string, readonly [HeldTable, Row]> = new Map();
  private readonly bySource: Map<string, HeldTable>;

  constructor(
    tables: readonly HeldTable[],
    private readonly asked: Asked,
  ) {
    this.bySource = new Map(tables.map((table) => [table.source, table]));
    const hasChoices = Object.keys(asked.byHeader).length > 0;
    for (const table of hasChoices ? tables : []) {
      for (const row of table.cells(ROWS_SEARCHED).rows) {
        const key = row.cells.length > 1 ? keyOf(row) : NO_HEADER;
        if (key !== NO_HEADER && key in asked.byHeader && !this.found.has(key)) {
          this.found.set(key, [table, row]);
        }
      }
    }
  }

  /** Those that have choices. */
  get keys(): string[] {
    return [...this.found.keys(), NO_HEADER];
  }

  /** As the command's flags would give them. */
  get choices(): Choices {
    const chosen = this.keys.flatMap((key) => this.asked.byHeader[key] ?? []);
    return [...chosen, { scoring: this.asked.scoring }].reduce(mergeChoices, {});
  }

  previewsOfChosen(): Preview[] {
    return [...this.found]
      .filter(([key]) => Object.keys(this.asked.byHeader[key]?.columns ?? {}).length > 0)
      .map(([, [table, row]]) => previewOf(table, row, []));
  }

  /** The first header of a file or tab. */
  headerOf(source: string): string {
    const { renames } = declaredBy(this.choices);
    const row = this.bySource
      .get(source)
      ?.cells(TOP_ROWS)
      .rows.find(({ cells }) => isHeader(cells, renames));
    return row ? keyOf(row) : NO_HEADER;
  }

  /** With its remedy in the page's words, and a menu for each column where one may be the answer. */
  messageOf(diagnostic: Diagnostic): Message {
    const { source, code, answers = [], hint, change = hint } = diagnostic;
    const proposals = answers.flatMap(({ options: { columns } }) =>
      columns ? [Object.entries(columns)] : [],
    );
    const [only, other] = proposals.filter((columns) => columns.some(([, ours]) => ours !== ''));
    const hasMenus = proposals.length > 0 || code === 'bad-header';
    const preview = hasMenus
      ? this.previewFor(diagnostic, proposals.flat(), other ? [] : (only ?? []))
      : undefined;
    const header = preview?.header ?? (answers.length > 0 ? this.headerOf(source) : NO_HEADER);
    return { ...diagnostic, hint: withoutFlags(change), header, preview };
  }

  /** Undefined for text that is no table, such as JSON. */
  private previewFor(
    { source, place }: Diagnostic,
    named: Preview['suggested'],
    suggested: Preview['suggested'],
  ): Preview | undefined {
    const [table, line] = [this.bySource.get(source), place?.line ?? 1];
    const headings = named.map(([theirs]) => theirs).filter((name) => !/^[A-Z]{1,2}$/.test(name));
    const header = table
      ?.cells(line + 1)
      .rows.findLast(
        ({ number, cells }) =>
          number <= line &&
          cells.length > 1 &&
          headings.every((heading) => cells.map(tidyName).includes(heading)),
      );
    return table && header && previewOf(table, header, suggested);
  }
}
