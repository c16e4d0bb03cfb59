import { groupBy } from '../../../common/groups.js';
import { capitalised, listOf } from '../../../common/words.js';
import { escapeHtml } from '../../../render/html/page.js';
import { byId, setText } from '../../dom.js';
import type { Asked, Outcome } from '../protocol.js';

// The controls that choose which games the standings have, and how they are ranked.

type Chosen = Asked['standings'];

function showGroups(by: string | undefined, kinds: Outcome['kinds']): void {
  const columns = [
    ...kinds.map(([heading]) => heading).filter((one) => one !== 'title'),
    'week',
    'month',
  ];
  const menu = byId('by', HTMLSelectElement);
  menu.replaceChildren(new Option('nothing', ''), ...columns.map((column) => new Option(column)));
  menu.value = by ?? '';
}

/** A box to tick for each value of each column. */
function showOnly({ where = {} }: Chosen, kinds: Outcome['kinds']): void {
  const sets = kinds.map(([heading, values], kind) => {
    const boxes = values.map((value, at) => {
      const checked = [where[heading]].flat().includes(value) ? ' checked' : '';
      return `<label><input type="checkbox" id="only-${kind}-${at}" name="${escapeHtml(heading)}" value="${escapeHtml(value)}"${checked}> ${escapeHtml(value)}</label>`;
    });
    return `<fieldset><legend>${escapeHtml(capitalised(heading))}</legend>${boxes.join('')}</fieldset>`;
  });
  byId('where', HTMLElement).innerHTML = sets.join('');
  byId('only', HTMLElement).hidden = kinds.length === 0;
  setText('only-what', `Only: ${listOf(Object.values(where).flat()) || 'all games'}`);
}

/** What the controls say now. A handicap needs both of its figures. */
export function chosenInControls(): Chosen {
  const text = (id: string): string | undefined =>
    (byId(id, HTMLElement) as HTMLInputElement).value || undefined;
  const figure = (id: string): number | undefined =>
    (byId(id, HTMLElement).matches(':valid') && Number(text(id))) || undefined;
  const ticked = document.querySelectorAll<HTMLInputElement>('#where :checked');
  const [percent, basis] = [figure('percent'), figure('basis')];
  return {
    by: text('by'),
    where: Object.fromEntries(
      [...groupBy(ticked, ({ name }) => name)].map(([column, own]) => [
        column,
        own.map(({ value }) => value),
      ]),
    ),
    minGames: figure('min-games'),
    last: figure('last'),
    series: figure('series'),
    handicap: percent && basis ? { percent, basis } : undefined,
    since: text('since'),
    until: text('until'),
  };
}

function asButton(cell: HTMLElement, id: string, data: DOMStringMap): void {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    id,
    className: 'plain',
  });
  Object.assign(button.dataset, data);
  button.append(...cell.childNodes);
  cell.append(button);
}

/** Fills the menus, and makes a button of each heading and name in the report. */
export function showStandingsControls(chosen: Chosen, { view, kinds }: Outcome): void {
  byId('choices', HTMLElement).hidden = view !== 'standings';
  byId('everyone', HTMLElement).hidden = chosen.player === undefined;
  showGroups(chosen.by, kinds);
  showOnly(chosen, kinds);
  if (Object.keys(chosen).length === 0) byId('choices', HTMLFormElement).reset();

  const report = byId('report', HTMLElement);
  report.querySelectorAll<HTMLElement>('th[data-column]').forEach((cell, at) => {
    const { column = '' } = cell.dataset;
    if (column === (chosen.sort ?? 'average')) cell.setAttribute('aria-sort', 'other');
    asButton(cell, `sort-${at}`, { sort: column });
  });
  for (const cell of report.querySelectorAll<HTMLElement>('table:has([data-column]) tbody th')) {
    asButton(cell, '', { player: cell.textContent });
  }
}
