import type { ScoringName } from '../score/rules.js';
import { scoringOf } from '../score/scorings.js';
import { byId, characterOf, ignoreDoubleTaps, onClick, openDialog } from './dom.js';
import { addPlayer, editPlayer, enterFrame, skipTurn } from './edits.js';
import { openFile, saveFile, startNight } from './files.js';
import { dateOf, nextGame, withScoring } from './night.js';
import { type Turn, turnOf } from './seats.js';
import { Sheet } from './sheet.js';
import { focusNear, focusOn, showNotice } from './view.js';

const ARROWS: Readonly<Record<string, readonly [rows: number, frames: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const sheet = new Sheet(JSON.parse(byId('starting-night', HTMLElement).textContent) as string);

/** Frame 0 is the name. */
function cellOf(target: EventTarget | null): Turn | undefined {
  const data = (target as Element).closest<HTMLElement>('[data-row]')?.dataset;
  return data && { row: Number(data.row), frame: Number(data.frame ?? 0) };
}

function edit(cell: Turn | undefined, typed?: string): void {
  if (cell?.frame === 0) editPlayer(sheet, cell.row, typed);
  else if (cell) enterFrame(sheet, cell, typed);
}

byId('sheet', HTMLElement).onclick = ({ target }) => {
  // Safari does not focus a button that is clicked, and focus must have somewhere to come back to.
  (target as Element).closest('button')?.focus();
  edit(cellOf(target));
};

// Typing goes to the name or frame that has the focus. From anywhere else, it goes to whoever is up.
document.onkeydown = (event) => {
  if (openDialog() || (event.target as Element).matches('input, select')) return;
  const cell = cellOf(event.target) ?? turnOf(sheet.seats);
  const [arrow, typed = ' '] = [ARROWS[event.key], characterOf(event)];
  if (arrow && cell && cellOf(event.target) && !event.altKey && !event.metaKey) {
    focusNear(cell.row + arrow[0], cell.frame + arrow[1]);
  } else if (cell && typed !== ' ') edit(cell, typed);
  else return;
  event.preventDefault();
};

byId('games', HTMLElement).onclick = ({ target }) => {
  const game = (target as HTMLElement).dataset.game;
  if (game) {
    sheet.change({ ...sheet.night, shown: Number(game) - 1 }, `Game ${game}`, `game-${game}`);
  }
};

const date = byId('date', HTMLInputElement);
date.onchange = () => {
  if (!date.validity.valid) return;
  sheet.changeInPlace({ ...sheet.night, date: date.value }, `The date is ${date.value}`);
};
date.onkeydown = (event) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  focusOn(undefined);
};
date.onblur = () => (date.value = dateOf(sheet.night));

const scoring = byId('scoring', HTMLSelectElement);
scoring.onchange = () => {
  const chosen = scoringOf(scoring.value as ScoringName);
  sheet.changeInPlace(withScoring(sheet.night, chosen), `The scoring is ${chosen.name}`);
};

const filePicker = byId('file', HTMLInputElement);
filePicker.onchange = () => {
  const file = filePicker.files?.[0];
  if (file) openFile(sheet, file).catch(() => showNotice(`${file.name} could not be read.`));
  filePicker.value = '';
};

onClick('enter', () => edit(turnOf(sheet.seats)));
onClick('skip', () => skipTurn(sheet));
onClick('next', () => {
  const night = nextGame(sheet.night);
  if (!night) showNotice(`Game ${sheet.night.shown + 1} has no scores yet.`);
  else sheet.change(night, `Game ${night.shown + 1}`);
});
onClick('add', () => addPlayer(sheet));
onClick('open', () => filePicker.click());
onClick('save', () => saveFile(sheet));
onClick('print', () => window.print());
onClick('new', () => startNight(sheet));

ignoreDoubleTaps();
byId('no-script', HTMLElement).remove();
byId('app', HTMLElement).hidden = false;
