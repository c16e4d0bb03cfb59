import { MAX_PLAYERS } from '../../common/limits.js';
import { playerNamed } from '../../score/replay.js';
import { ask } from './dialogs.js';
import { inThisNight } from './files.js';
import { FrameForm } from './frame-form.js';
import {
  freeName,
  namesIn,
  nextGame,
  renamed,
  scoringOfNight,
  seatNamed,
  withoutShownGame,
} from './night.js';
import { openPlayerForm } from './player-form.js';
import { afterFrame, afterSkip, hasBalls, joining, type Turn, turnOf } from './seats.js';
import type { Sheet } from './sheet.js';
import { describeFrame, showNotice } from './view.js';

/** Opens a frame's form. A half-thrown frame goes on at its next ball. */
export function enterFrame(sheet: Sheet, { row, frame }: Turn, typed?: string): void {
  const seat = sheet.seats[row];
  if (!seat) return;
  const open = (): void => {
    new FrameForm(seat.player, frame).open(typed, (player) =>
      sheet.reseat(afterFrame(sheet.seats, row, player), describeFrame(player, frame)),
    );
  };
  if (sheet.seats.some(hasBalls)) open();
  else inThisNight(sheet, open);
}

export function startGame(sheet: Sheet): void {
  const night = nextGame(sheet.night);
  if (!night) return showNotice(`Game ${sheet.night.shown + 1} has no scores yet.`);
  const show = (): void => sheet.change(night, `Game ${night.shown + 1}`);
  if (night.games === sheet.night.games) show();
  else inThisNight(sheet, show);
}

export function removeGame(sheet: Sheet): void {
  const night = withoutShownGame(sheet.night);
  if (night) sheet.change(night, `Game ${sheet.night.shown + 1} removed`);
}

/** To take a name from another game joins the two players' games, so it asks first. */
function rename(sheet: Sheet, from: string, to: string): void {
  const other = sheet.night.games.findIndex(
    (seats) => seatNamed(seats, to) && !seatNamed(seats, from),
  );
  const name = seatNamed(sheet.night.games[other] ?? [], to)?.player.getName() ?? to;
  const change = (): void =>
    sheet.change(renamed(sheet.night, from, name), `${from} is now ${name}`);
  if (other < 0) return change();
  const text = `${name} is in game ${other + 1}. Their games would make one series.`;
  ask(`Is ${from} the same person as ${name}?`, text, ['Same person', change]);
}

export function skipTurn(sheet: Sheet): void {
  const name = namesIn(sheet.seats)[turnOf(sheet.seats)?.row ?? 0] ?? '';
  sheet.reseat(afterSkip(sheet.seats), `${name} skipped`);
}

export function editPlayer(sheet: Sheet, row: number, typed?: string): void {
  const seat = sheet.seats[row];
  if (!seat) return;
  const name = seat.player.getName();
  const games = sheet.night.games.filter((seats) => seatNamed(seats, name));
  const others = games.flatMap((seats) =>
    seats.filter((other) => other !== seatNamed(seats, name)),
  );
  const remove = (): void => sheet.reseat(sheet.seats.toSpliced(row, 1), `${name} removed`, 'add');
  const text = 'Their scores in this game will be lost. To keep them, mark the player as gone.';
  const askFirst = (): void => ask(`Remove ${name}?`, text, ['Remove', remove]);
  const toggleGone = (): void => {
    const changed = seat.isGone ? joining(sheet.seats, seat.player) : { ...seat, isGone: true };
    sheet.reseat(sheet.seats.with(row, changed), `${name} ${seat.isGone ? 'is back' : 'has gone'}`);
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
    onSubmit: (newName) => rename(sheet, name, newName),
    isGone: seat.isGone,
    toggleGone,
    remove: sheet.seats.length === 1 ? undefined : hasBalls(seat) ? askFirst : remove,
  });
}

export function addPlayer(sheet: Sheet): void {
  if (sheet.seats.length >= MAX_PLAYERS) {
    return showNotice(`A game has at most ${MAX_PLAYERS} players.`);
  }
  openPlayerForm({
    title: 'Add a player',
    name: freeName(sheet.night),
    others: namesIn(sheet.seats),
    onSubmit: (name) => {
      const seat = joining(sheet.seats, playerNamed(name, scoringOfNight(sheet.night)));
      sheet.reseat([...sheet.seats, seat], `${name} added`, 'add');
    },
  });
}
