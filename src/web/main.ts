import { MAX_JSON_LENGTH, MAX_PLAYERS } from '../settle/limits.js';
import { writeMarksGame } from '../formats/marks/writer.js';
import type { Player } from '../scoring/player.js';
import { playerNamed, replay } from '../scoring/replay.js';
import { byId, confirmThen, onClick, setText } from './dom.js';
import { BALL_KEY, FrameForm } from './frame-form.js';
import { readGameFile } from './game-file.js';
import { openPlayerForm } from './player-form.js';
import { BLOCKED, Store } from './storage.js';
import { describeFrame, render, showFileNotice, stateOfPlay, type Turn, turnOf } from './view.js';

const startingGame = JSON.parse(byId('starting-game', HTMLElement).textContent) as string;
const store = new Store(startingGame);
const stored = store.load();
let players: readonly Player[] =
  stored.players ??
  readGameFile(startingGame, 'sheet').players ??
  [1, 2, 3, 4].map((number) => playerNamed(`Player ${number}`));

/** Shows, stores and announces a change. Focus goes to `focusId`, or else to whoever is up. */
function change(next: readonly Player[], news: string, focusId?: string): void {
  players = next;
  render(players);
  setText('storage-notice', store.save(players) ? '' : BLOCKED);
  setText('file-notice', '');
  setText('announcement', `${news}. ${stateOfPlay(players)}.`);
  const target =
    document.getElementById(focusId ?? '') ?? document.querySelector<HTMLElement>('[aria-current]');
  (target ?? byId('turn', HTMLElement)).focus();
}

function hasBalls(player: Player): boolean {
  return player.getFrames().length > 0;
}

function enterFrame({ row, frame }: Turn, typed?: string): void {
  const player = players[row];
  if (!player) return;
  const turn = turnOf(players);
  const isTheirTurn = turn?.row === row && turn.frame === frame;
  new FrameForm(player, frame).open(typed, (changed) =>
    change(
      players.with(row, changed),
      describeFrame(changed, frame),
      isTheirTurn ? undefined : `frame-${row}-${frame}`,
    ),
  );
}

function editPlayer(row: number): void {
  const player = players[row];
  if (!player) return;
  const name = player.getName();
  const others = players.filter((other) => other !== player);
  const remove = (): void => change(others, `${name} removed`, 'add');
  const askFirst = (): void =>
    confirmThen(`Remove ${name}?`, 'Their scores in this game will be lost.', 'Remove', remove);
  openPlayerForm({
    title: `Change ${name}`,
    name,
    others: others.map((other) => other.getName()),
    onSubmit: (renamed) =>
      change(
        players.with(row, replay(renamed, player.getFrames())),
        `${name} is now ${renamed}`,
        `name-${row}`,
      ),
    onRemove: others.length === 0 ? undefined : hasBalls(player) ? askFirst : remove,
  });
}

function addPlayer(): void {
  if (players.length >= MAX_PLAYERS) {
    return showFileNotice(`A game has at most ${MAX_PLAYERS} players.`, []);
  }
  openPlayerForm({
    title: 'Add a player',
    name: `Player ${players.length + 1}`,
    others: players.map((player) => player.getName()),
    onSubmit: (name) => change([...players, playerNamed(name)], `${name} added`, 'add'),
  });
}

/** The date in the name becomes the game's date when bowl-card reads the file. */
function saveFile(): void {
  const now = new Date();
  const stamp = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const link = document.createElement('a');
  link.download = `game-${stamp.slice(0, 10)}-${stamp.slice(11, 13)}${stamp.slice(14, 16)}.txt`;
  link.href = URL.createObjectURL(new Blob([writeMarksGame(players)], { type: 'text/plain' }));
  link.click();
  setText('announcement', `Saved as ${link.download}.`);
}

async function openFile(file: File): Promise<void> {
  if (file.size > MAX_JSON_LENGTH) {
    showFileNotice(`${file.name} is larger than 1 MiB, so it was not opened.`, []);
    return;
  }
  const {
    players: opened,
    games,
    diagnostics,
  } = readGameFile(new Uint8Array(await file.arrayBuffer()), file.name);
  if (!opened || diagnostics.some(({ severity }) => severity === 'error')) {
    showFileNotice(`${file.name} was not opened.`, diagnostics);
    return;
  }
  const open = (): void => {
    change(opened, `Opened ${file.name}`);
    if (games > 1 || diagnostics.length > 0) {
      showFileNotice(
        `Opened ${games > 1 ? `the first of ${games} games in ` : ''}${file.name}.`,
        diagnostics,
      );
    }
  };
  if (players.some(hasBalls)) {
    confirmThen(`Open ${file.name}?`, 'It will replace the game on this sheet.', 'Open', open);
  } else open();
}

function cellOf(target: EventTarget | null): { row: number; frame: number } | undefined {
  const data = (target as Element).closest<HTMLElement>('[data-row]')?.dataset;
  return data && { row: Number(data.row), frame: Number(data.frame ?? 0) };
}

byId('sheet', HTMLElement).onclick = ({ target }) => {
  const cell = cellOf(target);
  if (!cell) return;
  // Safari does not focus a button that is clicked, and focus must have somewhere to come back to.
  (target as Element).closest('button')?.focus();
  if (cell.frame > 0) enterFrame(cell);
  else editPlayer(cell.row);
};

// Typing a ball always goes to whoever is up, so that it never overwrites a frame by surprise.
document.onkeydown = (event) => {
  const turn = turnOf(players);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!turn || isShortcut || !BALL_KEY.test(event.key) || document.querySelector('dialog[open]')) {
    return;
  }
  event.preventDefault();
  enterFrame(turn, event.key);
};

const filePicker = byId('file', HTMLInputElement);
filePicker.onchange = () => {
  const file = filePicker.files?.[0];
  if (file) openFile(file).catch(() => showFileNotice(`${file.name} could not be read.`, []));
  filePicker.value = '';
};

onClick('enter', () => {
  const turn = turnOf(players);
  if (turn) enterFrame(turn);
});
onClick('add', addPlayer);
onClick('open', () => filePicker.click());
onClick('save', saveFile);
onClick('print', () => window.print());
onClick('new', () =>
  confirmThen(
    'Start a new game?',
    'The scores will be cleared and the players kept.',
    'New game',
    () =>
      change(
        players.map((player) => playerNamed(player.getName())),
        'New game',
      ),
  ),
);

// The same page in another tab would otherwise overwrite this one's changes with older scores.
window.onstorage = ({ key }) => {
  if (key !== store.key) return;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  players = store.load().players ?? players;
  render(players);
};

render(players);
setText('storage-notice', stored.trouble ?? '');
