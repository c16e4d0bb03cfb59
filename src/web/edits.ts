import { MAX_PLAYERS } from '../common/limits.js';
import { playerNamed } from '../score/replay.js';
import { confirmThen } from './dom.js';
import { FrameForm } from './frame-form.js';
import { freeName, namesIn, renamed, scoringOfNight, seatNamed, withSeats } from './night.js';
import { openPlayerForm } from './player-form.js';
import {
  afterFrame,
  afterSkip,
  hasBalls,
  joining,
  type Seats,
  type Turn,
  turnOf,
} from './seats.js';
import type { Sheet } from './sheet.js';
import { describeFrame, showNotice } from './view.js';

function reseat(sheet: Sheet, seats: Seats, news: string, focusId?: string): void {
  sheet.change(withSeats(sheet.night, seats), news, focusId);
}

export function enterFrame(sheet: Sheet, { row, frame }: Turn, typed?: string): void {
  const seat = sheet.seats[row];
  if (!seat) return;
  sheet.formRow = row;
  new FrameForm(seat.player, frame).open(typed, (player) => {
    // Typing goes to the focus, so after a correction it returns to whoever is up.
    const focusId = turnOf(sheet.seats) ? undefined : `frame-${row}-${frame}`;
    reseat(sheet, afterFrame(sheet.seats, row, player), describeFrame(player, frame), focusId);
  });
}

export function skipTurn(sheet: Sheet): void {
  reseat(sheet, afterSkip(sheet.seats), 'Skipped');
}

export function editPlayer(sheet: Sheet, row: number, typed?: string): void {
  const seat = sheet.seats[row];
  if (!seat) return;
  sheet.formRow = row;
  const name = seat.player.getName();
  const games = sheet.night.games.filter((seats) => seatNamed(seats, name));
  const others = sheet.night.games.flatMap((seats) =>
    seats.filter((other) => other !== seatNamed(seats, name)),
  );
  const remove = (): void => reseat(sheet, sheet.seats.toSpliced(row, 1), `${name} removed`, 'add');
  const text = 'Their scores in this game will be lost. To keep them, mark the player as gone.';
  const askFirst = (): void =>
    confirmThen({ title: `Remove ${name}?`, text, yes: 'Remove' }, remove);
  const setGone = (isGone: boolean) => (): void => {
    const { seats } = sheet;
    const { player } = seats[row] ?? seat;
    const changed = isGone ? { ...seat, player, isGone } : joining(seats, player);
    reseat(
      sheet,
      seats.with(row, changed),
      `${player.getName()} ${isGone ? 'has gone' : 'is back'}`,
    );
  };
  openPlayerForm({
    title: `Change ${name}`,
    name,
    typed,
    note:
      games.length > 1
        ? `The new name goes on each of ${name}'s games. For another bowler, use Add player.`
        : '',
    others: namesIn(others),
    onSubmit: (newName) =>
      sheet.change(renamed(sheet.night, name, newName), `${name} is now ${newName}`, `name-${row}`),
    actions: {
      ...(seat.isGone ? { back: setGone(false) } : { gone: setGone(true) }),
      remove: sheet.seats.length === 1 ? undefined : hasBalls(seat) ? askFirst : remove,
    },
  });
}

export function addPlayer(sheet: Sheet): void {
  if (sheet.seats.length >= MAX_PLAYERS) {
    return showNotice(`A game has at most ${MAX_PLAYERS} players.`);
  }
  sheet.formRow = undefined;
  openPlayerForm({
    title: 'Add a player',
    name: freeName(sheet.night),
    others: namesIn(sheet.seats),
    onSubmit: (name) => {
      const { seats } = sheet;
      reseat(
        sheet,
        [...seats, joining(seats, playerNamed(name, scoringOfNight(sheet.night)))],
        `${name} added`,
        'add',
      );
    },
  });
}
