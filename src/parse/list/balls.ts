import type { Place } from '../../common/diagnostic.js';
import { FRAMES, type Scoring } from '../../score/rules.js';
import { parseBall } from '../notation/balls.js';
import { dealIntoFrames } from '../notation/frames.js';
import { type Line, placeOfTokens, type Token } from '../notation/lines.js';
import { wholeTotal } from '../notation/tokens.js';
import type { WrittenGame } from '../settle/written.js';

/** A ball on a line of its own. */
export interface Thrown {
  readonly line: Line;
  readonly token: Token;
}

/** One whole game after another. Balls that are left over stay in the last game, which they spoil. */
export function gamesThrown(scoring: Scoring, thrown: readonly Thrown[]): WrittenGame[] {
  const games: Thrown[][] = [[]];
  const framesOf = (game: readonly Thrown[]): ReturnType<typeof dealIntoFrames> =>
    dealIntoFrames(
      scoring,
      game.map(({ token }) => parseBall(token.text)),
    );
  const isWhole = (game: readonly Thrown[] = []): boolean =>
    game.length >= FRAMES &&
    game.length < 3 * FRAMES &&
    wholeTotal(scoring, framesOf(game)) !== undefined;
  for (const ball of thrown) {
    if (isWhole(games.at(-1))) games.push([]);
    games.at(-1)?.push(ball);
  }
  if (games.length > 1 && !isWhole(games.at(-1))) games.push(games.splice(-2).flat());
  return games.map((game, index) => {
    const frames = framesOf(game);
    const placeOf = (frame: number): Place => {
      const { line, token } = game[Math.max(0, frames.slice(0, frame).flat().length - 1)] as Thrown;
      return placeOfTokens(line, [token]);
    };
    return {
      result: { kind: 'balls', balls: { frames, placeOf } },
      number: games.length > 1 ? index + 1 : undefined,
    };
  });
}
