import { listOf } from '../../common/words.js';
import { columnsIn, type GamePlan, type Group } from './groups.js';
import type { Panel } from './plan.js';

const SHOWN_ROLES = [
  'team',
  'date',
  'week',
  'game number',
  'status',
  'absent',
  'present',
  'scoring',
] as const;
const BALLS = {
  marks: 'in marks',
  frames: 'a cell a frame',
  rolls: 'roll by roll',
  balls: 'a cell a ball',
};

/** The plan in words, for `check --verbose`. */
export function describe({ columns, names, at, groups }: Panel): string[] {
  const nameOf = (index: number | undefined): string =>
    `"${columns.find((one) => one.index === index)?.name ?? ''}"`;
  const gameInWords = (game: GamePlan): string => {
    const own = columnsIn(game);
    const span = own.length > 1 ? `${nameOf(own[0])} to ${nameOf(own.at(-1))}` : nameOf(own[0]);
    return game.kind === 'total' ? span : `${span} (${BALLS[game.kind]})`;
  };
  const groupInWords = ({ label: { bowler, date, week }, games, sums }: Group): string => {
    const whose = [bowler, week === undefined ? '' : `week ${week}`, date]
      .filter(Boolean)
      .join(', ');
    const checked = sums.length > 0 ? `, checked against ${listOf(sums.map(nameOf), 'or')}` : '';
    return `games${whose && ` of ${whose}`}: ${games.map(gameInWords).join(', ')}${checked}`;
  };
  return [
    `bowler: ${names.length > 0 ? names.map(nameOf).join(' ') : 'no column'}`,
    ...SHOWN_ROLES.flatMap((role) =>
      at[role] === undefined ? [] : `${role}: ${nameOf(at[role])}`,
    ),
    ...groups.map(groupInWords),
  ];
}
