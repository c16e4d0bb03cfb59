import { count, listOf } from '../../../common/words.js';
import { escapeHtml } from '../../../render/html/page.js';
import { byId, setText } from '../../dom.js';
import { type Asked, type Format, type Outcome, VIEWS } from '../protocol.js';
import { countsInWords, messagesHtml, printedNotesHtml } from './messages.js';
import { showStandingsControls } from './standings-controls.js';

const reportStyle = document.head.appendChild(document.createElement('style'));

function showIf(element: HTMLElement | null, isShown: boolean): void {
  if (element) element.hidden = !isShown;
}

/** The command's own page, with its own styles, so that it prints as the command's does. */
function showReport(html: string | undefined, shortfall: string | undefined): void {
  const page = new DOMParser().parseFromString(
    html ?? '<main><h1>Nothing to show yet</h1></main>',
    'text/html',
  );
  const report = byId('report', HTMLElement);
  report.replaceChildren(...(page.querySelector('main')?.childNodes ?? []));
  if (shortfall) {
    report
      .querySelector('h1')
      ?.insertAdjacentHTML('afterend', `<p class="left-out">${escapeHtml(shortfall)}</p>`);
  }
  reportStyle.textContent = page.querySelector('style')?.textContent ?? '';
  document.title = page.title || 'bowl-card';
}

function showMenu(id: string, isOffered: boolean, value: string): void {
  const menu = byId(id, HTMLSelectElement);
  showIf(menu.closest('label'), isOffered);
  menu.value = value;
}

function inBrief(files: Asked['files']): string {
  const names = [...new Set(files.map(({ path }) => path.split('/')[0] ?? ''))];
  return names.length > 3 ? count(files.length, 'file') : listOf(names);
}

/** With no answer, the page is as it starts. */
export function show(asked: Asked, answer: Outcome | undefined): void {
  for (const id of ['top', 'bar', 'report']) showIf(byId(id, HTMLElement), answer !== undefined);
  showIf(byId('welcome', HTMLElement), answer === undefined);
  showReport(answer?.html, answer?.shortfall);
  byId('messages', HTMLElement).innerHTML = answer ? messagesHtml(answer, asked.byHeader) : '';
  setText('status', '');
  if (!answer) return;

  byId('report', HTMLElement).insertAdjacentHTML(
    'beforeend',
    printedNotesHtml(answer, asked.byHeader),
  );
  const { views, view, weeks, formats, headers } = answer;
  setText('loaded', inBrief(asked.files));
  setText('announcement', `${VIEWS[view]} of ${inBrief(asked.files)}. ${countsInWords(answer)}`);
  byId('views', HTMLElement).innerHTML = views
    .map(
      (one) =>
        `<button type="button" id="view-${one}" data-view="${one}" aria-pressed="${String(one === view)}">${VIEWS[one]}</button>`,
    )
    .join('');
  byId('week', HTMLElement).innerHTML = [
    '<option value="">the latest week</option>',
    ...weeks.map((week) => `<option value="${week}">week ${week}</option>`),
  ].join('');
  showStandingsControls(asked.standings, answer);
  showMenu('week', weeks.length > 1, String(asked.week ?? ''));
  showMenu(
    'scoring',
    answer.asksScoring || asked.scoring !== undefined,
    asked.scoring ?? 'traditional',
  );
  const order = headers.map((header) => asked.byHeader[header]?.dateOrder).findLast(Boolean);
  showMenu('date-order', (answer.headerInDoubt ?? order) !== undefined, order ?? '');
  showIf(byId('print', HTMLElement), answer.html !== undefined);
  for (const button of document.querySelectorAll<HTMLElement>('[data-format]')) {
    showIf(button, formats.includes(button.dataset.format as Format));
  }
}
