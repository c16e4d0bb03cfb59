import { groupBy } from '../../common/groups.js';
import { isSummary } from '../../parse/notation/labels.js';
import { hasPossibleScore, likenessOf } from '../../parse/notation/likeness.js';
import { cellAt, type Row } from '../../parse/notation/row.js';
import type { Cards } from '../../parse/settle/cards.js';
import { askOfStray } from '../../parse/settle/other-lines.js';
import { leaveOut } from '../../parse/settle/sink.js';
import { recordedIn } from '../../parse/settle/written.js';
import { splitLine } from '../grid/list-line.js';
import type { Group } from '../plan/groups.js';
import type { Panel } from '../plan/plan.js';
import { filledCells, holdsNothing, isComment, isGameSized } from '../words/cells.js';
import { type Label, within } from '../words/labels.js';
import { headingOf, readEntry, type Reading, whoIn } from './entry.js';
import type { Entry, Item } from './items.js';

/** Whether text outside the columns reads as a name and games. A lost separator leaves "Ann150". */
function mayBeGames(text: string): boolean {
  const parts = splitLine(text);
  if (parts) {
    return (
      parts.figures.some(isGameSized) && !isSummary(parts.label) && !/^lanes?\b/i.test(parts.label)
    );
  }
  return (
    /\b\d{2,3}\b\D{1,12}\b\d{3}\b|^\D+[12]\d\d$|\p{L}(?!20\d\d)(\d{3,}|[4-9]\d)$/u.test(text) ||
    likenessOf(text)?.kind === 'game'
  );
}

/** A title that could be someone's games is asked about. A figure in any other is noted. */
export function readTitle(row: Row, cards: Cards, text: string = filledCells(row).join(' ')): void {
  const reason = isComment(row) ? 'comment' : 'title';
  if (reason === 'title' && mayBeGames(text)) askOfStray(cards, row);
  else if (hasPossibleScore(text)) {
    leaveOut(cards.sink, reason, { kind: 'line', name: text, line: row.number });
  } else cards.sink.explain?.(`passed over: a ${reason}`, row.number);
}

function checkRunningTotals(row: Row, { groups: [group] }: Panel, cards: Cards): void {
  const [game] = group?.games ?? [];
  const frames = game && game.kind !== 'total' ? game.frames : [];
  const columns = frames.map((boxes) => boxes.findLast((column) => cellAt(row, column) !== ''));
  cards.checkAbove(recordedIn(row, columns, group?.sums[0]));
  cards.sink.explain?.('passed over: running totals, which were checked', row.number);
}

/** A row that lost a separator has no games, and a score in its name, date or team. */
function readStrayFigures({ row, panel: { played, at }, name }: Entry, cards: Cards): void {
  if (!played.every((column) => holdsNothing(cellAt(row, column)))) return;
  const figures = [at.date, at.team, at['game number']].map((column) => cellAt(row, column));
  const text = [name, ...figures.filter(isGameSized)].join(' ');
  if (/\d\d/.test(text)) readTitle(row, cards, text);
}

/** Says what became of a row that is nobody's games. */
function account(
  item: Exclude<Item, { kind: 'entry' }>,
  panel: Panel,
  label: Label,
  reading: Reading,
): void {
  const { cards } = reading;
  switch (item.kind) {
    case 'blank':
      return;
    case 'title':
      // With no header, a title that has a score may be a line of games with words after them.
      return reading.isList && !isComment(item.row) && hasPossibleScore(item.row.text)
        ? askOfStray(cards, item.row)
        : readTitle(item.row, cards);
    case 'refused':
      return cards.refuseLine(item.error);
    case 'running totals':
      return checkRunningTotals(item.row, panel, cards);
    case 'left out': {
      const { row, name, reason } = item;
      leaveOut(cards.sink, reason, {
        kind: 'row',
        name: name || filledCells(row).join(' '),
        line: row.number,
      });
      // Such a row may still have a team's lane, points or Baker games.
      if (item.context.team) {
        cards.sink.gameless?.(whoIn(item, '', label, reading), headingOf(item, label, cards));
      }
    }
  }
}

/** One occasion's columns, from top to bottom, so that those who bowled together share a card. */
function readGroups(
  items: readonly Item[],
  panel: Panel,
  groups: readonly Group[],
  outer: Label,
  reading: Reading,
): void {
  const { cards } = reading;
  const isFirst = groups[0] === panel.groups[0];
  let titles: Label | undefined;
  let labels: Label[] = [];
  for (const item of items) {
    if ('context' in item && item.context.titles !== titles) {
      const inner = (titles = item.context.titles);
      labels = groups.map(({ label }) => within(within(outer, label), inner));
    }
    if (item.kind === 'blank' || (item.kind === 'title' && !isComment(item.row))) cards.close();
    if (item.kind === 'entry') {
      if (isFirst) readStrayFigures(item, cards);
      groups.forEach((group, at) => readEntry(item, group, labels[at] ?? {}, reading));
    } else if (isFirst) account(item, panel, labels[0] ?? {}, reading);
  }
  cards.close();
}

/** `outer` is what the titles of earlier tables say. */
export function readPanel(
  items: readonly Item[],
  panel: Panel,
  outer: Label,
  reading: Reading,
): void {
  const occasions = groupBy(panel.groups, ({ label }) =>
    [label.date, label.week, label.section].join(),
  );
  for (const groups of occasions.values()) readGroups(items, panel, groups, outer, reading);
}
