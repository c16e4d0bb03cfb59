import type { Draft } from '../../common/diagnostic.js';
import { remembering } from '../../common/remember.js';
import { withRole } from '../../parse/notation/columns.js';
import type { Panel } from '../plan/plan.js';
import type { Context } from '../read/items.js';
import {
  isAboutBowling,
  isLabelForDate,
  namesHandicapScores,
  namesOtherFigures,
} from '../words/listed.js';

/** What shows that some figures are bowling scores, beside the titles over them. */
export interface Evidence {
  readonly isHeadedAsGames: boolean;
  /** Over a list, the last title. */
  readonly listTitle?: string | undefined;
  /** A list with no date and no series, so that nothing but a title shows what its figures are. */
  readonly isBareList: boolean;
}

/** "Week 1" does not say what its figures are. "Game 1" does. */
export function isHeadedAsGames({ columns }: Panel): boolean {
  const numbered = withRole(columns, 'game', 'ball', 'frame', 'roll');
  return (
    numbered.some(({ numbers }) => numbers.length > 0) || withRole(columns, 'marks').length > 0
  );
}

/** A lone "Total" is a total of whatever the other headings name, as in "Name, Paid, Owed, Total". */
export function headerAsTitle({ columns, played }: Panel): string {
  const isTotal = withRole(columns, 'total').some(
    ({ index, isDeclared }) => !isDeclared && index === played[0],
  );
  return isTotal ? columns.map(({ heading }) => heading).join(', ') : '';
}

/** Over a list, a title with two of these may be a header that was not understood. */
const HEADINGS = /\b(name|bowler|player|g(ame)? ?\d|avg|average|hdcp|series|total)/gi;

/** Of the names of a file or tab and the title over some figures, the one that puts them in doubt. */
export function doubtfulTitle(
  fileName: string,
  titles: readonly string[],
  { isHeadedAsGames: isHeaded, listTitle = '', isBareList }: Evidence,
): string | undefined {
  const all = [fileName, ...titles];
  const doubtful =
    all.find(isHeaded ? namesHandicapScores : namesOtherFigures) ??
    ((listTitle.match(HEADINGS)?.length ?? 0) > 1 ? listTitle : undefined);
  return (
    doubtful ?? (isBareList && !all.some(isAboutBowling) ? titles.findLast(Boolean) : undefined)
  );
}

const isDoubtful = remembering(namesOtherFigures);

/** A title between the rows, or a word in a date's place, that suggests other figures, such as "Averages". */
export function doubtfulAbove({
  titles: { section },
  when: { date },
}: Context): string | undefined {
  if (section !== undefined && isDoubtful(section)) return section;
  return date !== undefined && isLabelForDate(date) ? date : undefined;
}

export function gamesOrNot(title: string): Draft {
  return {
    code: 'aside-or-games',
    message: `are the figures under "${title}" games?`,
    hint: 'If they are, call it Scores. If not, move them, or head them as what they are, such as Paid.',
    answers: [
      { label: 'they are games', options: { players: [title] } },
      { label: 'they are not', options: { notPlayers: [title] } },
    ],
    cause: title,
  };
}
