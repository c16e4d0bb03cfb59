import type { Choices } from '../../../common/answers.js';
import type { DateOrder } from '../../../parse/time/calendar.js';
import type { Samples } from '../../../render/html/app.js';
import type { ScoringName } from '../../../score/rules.js';
import { byId, onClick } from '../../dom.js';
import type { Format, View } from '../protocol.js';
import { App } from './app.js';
import { chosenIn, droppedIn, type Picked } from './given.js';
import { AS_HEADED } from './messages.js';
import { chosenInControls } from './standings-controls.js';

const app = new App();
const samples = JSON.parse(byId('samples', HTMLElement).textContent) as Samples;

function load(picked: readonly Picked[] | Promise<Picked[]>, isSample: boolean = false): void {
  void app.load(Promise.resolve(picked), isSample);
}

for (const id of ['files', 'folder']) {
  const input = byId(id, HTMLInputElement);
  input.onchange = () => {
    if (input.files?.length) load(chosenIn(input));
    // The same file may be given again, once it is mended.
    input.value = '';
  };
}

document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add('dropping');
};
document.ondragleave = () => document.body.classList.remove('dropping');
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove('dropping');
  if (event.dataTransfer) load(droppedIn(event.dataTransfer));
};

/** A bowler's page is a step in the browser's history, so that Back returns from it. */
function showPlayer(player: string): void {
  history.pushState(player, '');
  app.showPlayer(player);
}
window.onpopstate = ({ state }) => app.showPlayer(typeof state === 'string' ? state : undefined);
onClick('everyone', () => history.back());

document.onclick = ({ target }) => {
  const button = (target as Element).closest('button');
  const { choose, sample, view, format, answer, forget, sort, player } = button?.dataset ?? {};
  if (choose) byId(choose, HTMLInputElement).click();
  else if (view) app.change({ view: view as View });
  else if (sort) app.chooseGames({ sort });
  else if (player) showPlayer(player);
  else if (format) app.save(format as Format);
  else if (button?.id === 'save-answers') app.saveAnswers();
  else if (answer) app.answer(...(JSON.parse(answer) as [number, number]));
  else if (forget) app.forget(...(JSON.parse(forget) as [Choices, string]));
  else if (sample) {
    const files = Object.entries(samples[sample as keyof Samples]);
    load(
      files.map(([path, text]) => ({ path, file: new File([text], path) })),
      true,
    );
  }
};

document.onsubmit = (event) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  if (form.id === 'choices') return;
  const menus = [...form.querySelectorAll('select')].map(
    ({ dataset, value }) => [JSON.parse(dataset.heading ?? '') as string, value] as const,
  );
  app.choose([JSON.parse(form.dataset.header ?? '') as string], (old) => ({
    ...old,
    columns: Object.fromEntries(
      [...new Map([...Object.entries(old.columns ?? {}), ...menus])].filter(
        ([, ours]) => ours !== AS_HEADED,
      ),
    ),
  }));
};

function onChoice(id: string, action: (value: string) => void): void {
  const menu = byId(id, HTMLSelectElement);
  menu.onchange = () => action(menu.value);
}

onChoice('week', (week) => app.change({ week: week === '' ? undefined : Number(week) }));
onChoice('scoring', (name) =>
  app.change({ scoring: name === 'traditional' ? undefined : (name as ScoringName) }),
);
onChoice('date-order', (order) =>
  app.setDateOrder(order === '' ? undefined : (order as DateOrder)),
);
byId('choices', HTMLFormElement).onchange = () => app.chooseGames(chosenInControls());
onClick('print', () => window.print());
onClick('close', () => app.close());
onClick('example', () => app.saveExample());

byId('no-script', HTMLElement).remove();
for (const id of ['app', 'start']) byId(id, HTMLElement).hidden = false;
