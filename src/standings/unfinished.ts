import { groupBy } from '../common/groups.js';
import type { LeftOut } from '../common/left-out.js';
import { personKey } from '../common/names.js';
import type { Game } from '../score/game.js';
import { Player } from '../score/player.js';
import { highestPossibleScore, totalsSoFar } from '../score/replay.js';
import type { Night, Nights } from './occasions.js';
import type { Scores } from './scores.js';

interface Begun {
  readonly player: Player;
  readonly game: Game;
  readonly file: string;
}

/** Games that stop early. One that another save of its night has finished is not left out. */
export class Unfinished {
  private readonly begun: Begun[] = [];

  constructor(private readonly leftOut: LeftOut) {}

  addFrom(game: Game, file: string): void {
    for (const player of game.players) {
      if (!(player instanceof Player) || player.getTotal() !== undefined) continue;
      if ((game.date ?? game.week) === undefined) this.leftOut.add('unfinished', file);
      else this.begun.push({ player, game, file });
    }
  }

  /** Once all the games are in. `scoresOf` gives the finished games of a `personKey`. */
  countLeftOut(nights: Nights, scores: Scores, scoresOf: (key: string) => readonly number[]): void {
    const placeOf = (night: Night, number: number): string =>
      `${nights.seriesKey(night)} ${number}`;
    for (const [key, own] of groupBy(this.begun.splice(0), ({ player }) =>
      personKey(player.getName()),
    )) {
      const finished = groupBy(scoresOf(key), (score) =>
        placeOf(scores.nightOf(score), scores.numberOf(score)),
      );
      for (const { player, game, file } of own) {
        const least = totalsSoFar(player.getFrames(), player.getScoring()).at(-1) ?? 0;
        const finishesIt = (score: number): boolean =>
          scores.fileOf(score) !== file &&
          scores.totalOf(score) >= least &&
          scores.totalOf(score) <= highestPossibleScore(player);
        if (!finished.get(placeOf(nights.of(game, file), game.number))?.some(finishesIt)) {
          this.leftOut.add('unfinished', file);
        }
      }
    }
  }
}
