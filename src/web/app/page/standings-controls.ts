import { escapeHtml } from '../../../render/html/page.js';
import { byId } from '../../dom.js';
import type { Asked, Outcome } from '../protocol.js';

// The controls that choose which games the standings have, and how they are ranked.

type Chosen = Asked['standings'];

function optionsHtml(options: readonly (readonly [value: string, label: string])[]): string {
  return options
    .map(([value, label]) => `<option value="${escapeHtml(value)}">${escapeHtml(label)}</option>`)
    .join('');
}

function fill(
  id: string,
  value: string | undefined,
  options: Parameters<typeof optionsHtml>[0],
): void {
  const control = byId(id, HTMLSelectElement);
  control.innerHTML = optionsHtml(options);
  control.value = value ?? '';
}

/** What the controls say now. A handicap needs both of its figures. */
export function chosenInControls(): Chosen {
  const text = (id: string): string | undefined =>
    (byId(id, HTMLElement) as HTMLInputElement).value || undefined;
  const figure = (id: string): number | undefined =>
    (byId(id, HTMLElement).matches(':valid') && Number(text(id))) || undefined;
  const [percent, basis] = [figure('percent'), figure('basis')];
  return {
    by: text('by'),
    where: JSON.parse(text('where') ?? '{}') as Chosen['where'],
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
  const columns = [...kinds.map(([heading]) => heading), 'week', 'month'];
  fill('by', chosen.by, [['', 'nothing'], ...columns.map((column) => [column, column] as const)]);
  const filters = kinds.flatMap(([heading, values]) =>
    values.map((value) => [JSON.stringify({ [heading]: value }), `${heading}: ${value}`] as const),
  );
  fill('where', JSON.stringify(chosen.where ?? {}), [['{}', 'all games'], ...filters]);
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
