import { MAX_NAME_LENGTH } from '../common/limits.js';
import { nameKey } from '../common/names.js';
import { entriesOf, type Game, scoringIn } from '../score/game.js';
import { Player } from '../score/player.js';
import { replay } from '../score/replay.js';

/** Games that share a source, a date, a week and a scoring. A sheet saves them all under one date. */
export function isSameNight(a: Game, b: Game): boolean {
  return (
    a.source === b.source &&
    (a.day ?? a.date) === (b.day ?? b.date) &&
    a.week === b.week &&
    scoringIn(a) === scoringIn(b)
  );
}

/** A sheet has no place for a total without balls. */
export function fitsSheet({ players }: Game): boolean {
  return players.length > 0 && players.every((player) => player instanceof Player);
}

/** A second Sam becomes "Sam 2", because in a saved file a repeated name starts a new card. */
export function sheetPlayers(game: Game): Player[] {
  const players = game.players.filter((player) => player instanceof Player);
  const taken = new Set<string>();
  return players.map((player) => {
    let name = player.getName();
    for (let copy = 2; taken.has(nameKey(name)); copy++) {
      name = `${player.getName().slice(0, MAX_NAME_LENGTH - 5)} ${copy}`;
    }
    taken.add(nameKey(name));
    return replay(name, player.getFrames(), player.getScoring());
  });
}

/** An undated file may hold years of games. */
const MAX_STARTING_GAMES = 100;

/** Adds the game to those that a sheet starts from, if it is of their night. */
export function addToNight(night: Game[], game: Game): void {
  const belongs = !night[0] || (isSameNight(night[0], game) && fitsSheet(game));
  if (belongs && night.length < MAX_STARTING_GAMES) night.push(game);
}

/** Each name once. */
export function notBowledIn(night: readonly Game[]): string[] {
  const entries = night.flatMap(entriesOf).filter(({ result }) => result.kind === 'not-bowled');
  return [...new Set(entries.map(({ name }) => name))];
}
