import type { ScoringName } from '../../score/rules.js';
import { scoringOf } from '../../score/scorings.js';
import { byId, onClick } from '../dom.js';
import { characterOf, ignoreDoubleTaps, openDialog } from './dialogs.js';
import { addPlayer, editPlayer, enterFrame, removeGame, skipTurn, startGame } from './edits.js';
import { bringBack, openFile, saveFile, saveUnreadable, startNight } from './files.js';
import { focusNear, focusOn } from './focus.js';
import { dateOf, today, withScoring } from './night.js';
import { type Turn, turnOf } from './seats.js';
import { Sheet } from './sheet.js';
import { showNotice } from './view.js';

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
  // The scoring menu keeps the focus once it is chosen from, and has no use for a ball's key.
  const takesKey = /^[\dxf-]$/i.test(event.key) ? 'input' : 'input, select';
  if (openDialog() || (event.target as Element).matches(takesKey)) return;
  const cell = cellOf(event.target) ?? turnOf(sheet.seats);
  const [arrow, typed = ' '] = [ARROWS[event.key], characterOf(event)];
  if (arrow && cell && cellOf(event.target) && !event.altKey && !event.metaKey) {
    focusNear(cell.row + arrow[0], cell.frame + arrow[1]);
  } else if ((event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key)) {
    if (event.key === 'z' && !event.shiftKey) sheet.undo();
    else sheet.redo();
  } else if (typed === ' ') return;
  else if (cell) edit(cell, typed);
  else showNotice('This game is over. Choose a frame to correct it, or Next game.');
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
  sheet.dateCheckedOn = today();
  const night = { ...sheet.night, date: date.value, isDatedByBall: false };
  sheet.changeInPlace(night, `The date is ${date.value}`);
};
date.onkeydown = (event) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  focusOn();
};
date.onblur = () => (date.value = dateOf(sheet.night));

const scoring = byId('scoring', HTMLSelectElement);
scoring.onchange = () => {
  const night = withScoring(sheet.night, scoringOf(scoring.value as ScoringName));
  sheet.changeInPlace(night ?? sheet.night, `The scoring is ${scoring.value}`);
};

const filePicker = byId('file', HTMLInputElement);
filePicker.onchange = () => {
  const file = filePicker.files?.[0];
  if (file) openFile(sheet, file).catch(() => showNotice(`${file.name} could not be read.`));
  filePicker.value = '';
};

onClick('enter', () => edit(turnOf(sheet.seats)));
onClick('skip', () => skipTurn(sheet));
onClick('next', () => startGame(sheet));
onClick('remove-game', () => removeGame(sheet));
onClick('undo', () => sheet.undo());
onClick('redo', () => sheet.redo());
byId('kept-nights', HTMLElement).onclick = ({ target }) => {
  const kept = (target as HTMLElement).dataset.kept;
  if (kept) bringBack(sheet, Number(kept));
};
onClick('save-unreadable', () => saveUnreadable(sheet));
onClick('to-names', () => focusNear(0, 0));
onClick('add', () => addPlayer(sheet));
onClick('open', () => filePicker.click());
onClick('save', () => saveFile(sheet));
onClick('print', () => window.print());
onClick('new', () => startNight(sheet));

ignoreDoubleTaps();
byId('no-script', HTMLElement).remove();
byId('app', HTMLElement).hidden = false;
