import type { FitLayout } from './layout.js';

export const NO_GAMES_IN_TABLE = {
  message: 'this table has a row for each player, so it holds no games',
  hint: 'Give the games themselves, a row for each game or each night.',
};

/** "Name, Games, Pins, Average", or a roster. */
export const seasonFiguresLayout: FitLayout = (header) => {
  // Beside an average, a column that is not known may be the scores.
  const isAllKnown = header.columns.every(
    ({ role, heading }) => role !== 'unknown' || heading === '',
  );
  const isSummed = header.has('games') && (header.total !== undefined || header.has('average'));
  if (!isSummed && !(header.hasPlayer && header.has('average') && isAllKnown)) return undefined;
  return {
    description: "a player's figures",
    scored: [],
    figures: [],
    games: [],
    error: NO_GAMES_IN_TABLE,
    holdsNoGames: true,
    read: () => [],
  };
};
