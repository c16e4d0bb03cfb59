import type { Row } from '../../parse/notation/row.js';
import type { Table } from '../plan/cut.js';
import { columnsIn, type Group } from '../plan/groups.js';
import type { Panel } from '../plan/plan.js';
import { isDated, type Label, labelsIn } from '../words/labels.js';
import type { Item } from './items.js';

// Every label over a game, such as Varsity or Practice, to choose games by.

/** The labels of one line of a title. */
type Line = readonly Label[];

/**
 * New titles take the place of the last ones, line for line, so that "JV" follows "Varsity" under one
 * night's title. A new date takes the place of the last date, and of all below it.
 */
function replaced(stack: readonly Line[], titles: readonly Line[]): Line[] {
  const dated = stack.findLastIndex((line) => line.some(isDated));
  const lead = titles.findIndex((line) => line.some(isDated));
  const kept =
    lead >= 0 && dated >= 0 ? dated - lead : Math.max(dated + 1, stack.length - titles.length);
  return [...stack.slice(0, Math.max(0, kept)), ...titles];
}

/** In a table of several nights or panels, a line that starts over the games labels their columns. */
function isOverColumns({ cells }: Row, { groups, played, team }: Panel): boolean {
  const filled = cells.filter(Boolean).length;
  return team ? filled > 1 : groups.length > 1 && cells.findLastIndex(Boolean) >= (played[0] ?? 0);
}

/** The titles over each row of games, outermost first. */
export function titlesOverRows(
  parts: readonly { table: Table; panel: Panel; items: readonly Item[] }[],
): Map<Row, string[]> {
  const over = new Map<Row, string[]>();
  let stack: Line[] = [];
  parts.forEach(({ table, panel, items }, at) => {
    if (table === parts[at - 1]?.table) return;
    let titles = table.above
      .filter((row) => row.cells.some(Boolean) && !isOverColumns(row, panel))
      .map(labelsIn);
    let texts: string[] = [];
    for (const item of items) {
      if (item.kind === 'title') titles.push(labelsIn(item.row));
      if (item.kind !== 'entry') continue;
      const said = titles.filter((line) => line.some((label) => label.section ?? isDated(label)));
      if (said.length > 0) stack = replaced(stack, said);
      if (said.length > 0 || texts.length === 0) {
        texts = stack.flat().flatMap(({ section }) => section ?? []);
      }
      titles = [];
      over.set(item.row, texts);
    }
  });
  return over;
}

/** The titles over one group's columns. Each holds to its right, until another or a new night. */
export function titlesOverColumns({ above }: Table, panel: Panel, group: Group): string[] {
  const {
    label,
    games: [game],
  } = group;
  const isOwn = ({ date, week }: Label): boolean => date === label.date && week === label.week;
  const [start = 0] = game ? columnsIn(game) : [];
  return above
    .filter((row) => isOverColumns(row, panel))
    .flatMap((row) => {
      const at = row.cells.slice(0, start + 1).findLastIndex(Boolean);
      const column = panel.columns.find(({ index }) => index === at);
      const isOverIt = column && (panel.groups.length === 1 || isOwn(column.label));
      return (isOverIt && labelsIn(row)[at]?.section) || [];
    });
}
