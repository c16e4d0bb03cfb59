import { groupBy } from '../../common/groups.js';
import type { FrameColumns } from '../../parse/notation/boxes.js';
import { type Column, totalColumns, withRole } from '../../parse/notation/columns.js';
import { FRAME_NUMBERS, FRAMES } from '../../score/rules.js';
import type { Label } from '../words/labels.js';
import { namesOtherFigures } from '../words/listed.js';
import { indexesOf, type LabelledColumn } from './columns.js';

export interface TotalPlan {
  readonly kind: 'total';
  readonly column: number;
  readonly number: number | undefined;
}

/** `frames` has the columns of each frame, or for `marks` the one of them all. */
export interface BallsPlan {
  readonly kind: 'marks' | 'frames' | 'rolls' | 'balls';
  readonly frames: FrameColumns;
  readonly splits: FrameColumns;
  readonly runningTotals: readonly number[];
}

/** The columns that make one game. */
export type GamePlan = TotalPlan | BallsPlan;

/** The games that a row gives one bowler on one occasion. */
export interface Group {
  readonly label: Label;
  readonly games: readonly GamePlan[];
  /** Columns that claim the games' sum, the likeliest first. */
  readonly sums: readonly number[];
}

export function columnsIn(game: GamePlan): readonly number[] {
  return game.kind === 'total' ? [game.column] : game.frames.flat();
}

/** Sorts columns by their frame and ball. Of two with the same numbers, it keeps the first. */
function byNumber(columns: readonly Column[]): Column[] {
  const rank = ({ numbers: [first = 0, second = 0] }: Column): number => first * 10 + second;
  return [...groupBy(columns, rank)].sort(([a], [b]) => a - b).map(([, [first]]) => first);
}

/** What is numbered past the tenth frame is its fill balls. */
function byFrame(columns: readonly Column[], frameOf: (number: number) => number): FrameColumns {
  const frames = groupBy(byNumber(columns), ({ numbers: [number = 0] }) =>
    Math.min(FRAMES, frameOf(number)),
  );
  return frames.size === FRAMES ? [...frames.values()].map(indexesOf) : [];
}

function ballsPlan(columns: readonly Column[]): BallsPlan | undefined {
  const same = (number: number): number => number;
  const boxed = (frames: FrameColumns): FrameColumns =>
    frames.every(({ length }) => length > 1) ? frames : [];
  const ways = [
    ['balls', boxed(byFrame(withRole(columns, 'ball'), same))],
    ['rolls', boxed(byFrame(withRole(columns, 'roll'), (roll) => Math.ceil(roll / 2)))],
    ['frames', byFrame(withRole(columns, 'frame'), same)],
    [
      'marks',
      withRole(columns, 'marks')
        .slice(0, 1)
        .map(({ index }) => [index]),
    ],
  ] as const;
  const way = ways.find(([, frames]) => frames.length > 0);
  const splits = FRAME_NUMBERS.map((frame) =>
    indexesOf(byNumber(withRole(columns, 'split')).filter(({ numbers }) => numbers[0] === frame)),
  );
  const runningTotals = byFrame(withRole(columns, 'running total'), same).flat();
  return way && { kind: way[0], frames: way[1], splits, runningTotals };
}

/** Games share a group while they share a label and no sum comes between them. */
function gameGroups(columns: readonly LabelledColumn[], sums: readonly Column[]): Group[] {
  const all = withRole(columns, 'game');
  // A second set of games under a word such as Handicap is not read, and so is asked about.
  const isAside = ({ label, isDeclared }: LabelledColumn): boolean =>
    !isDeclared && namesOtherFigures(label.section ?? '');
  const games = all.every(isAside) ? all : all.filter((column) => !isAside(column));
  const hasRepeats = new Set(games.map(({ numbers }) => numbers[0])).size < games.length;
  const keyOf = ({ index, label }: LabelledColumn): string => {
    const sumsBefore = sums.filter((sum) => sum.index < index).length;
    return [label.date, label.week, label.bowler, hasRepeats && label.section, sumsBefore].join();
  };
  const groups = [...groupBy(games, keyOf).values()];
  return groups.map((group, at) => {
    const end = groups[at + 1]?.[0].index ?? Infinity;
    const own = sums.filter(({ index }) => index > group[0].index && index < end);
    // A sum after the last of several groups may be the whole row's.
    const isOwn = end < Infinity || (own.length === 1 && sums.length >= groups.length);
    return {
      label: group[0].label,
      games: group.map(({ index, numbers }) => ({
        kind: 'total',
        column: index,
        number: numbers[0],
      })),
      sums: indexesOf(groups.length === 1 ? sums : isOwn ? own : []),
    };
  });
}

/** Balls come before numbered games, and those before a single total. */
export function groupsOf(columns: readonly LabelledColumn[]): Group[] {
  const totals = totalColumns(columns);
  const [total] = totals;
  const balls = ballsPlan(columns);
  const hasGames = withRole(columns, 'game').length > 0;
  if (balls && !(balls.kind === 'marks' && hasGames)) {
    const label = columns.find(({ index }) => index === balls.frames[0]?.[0])?.label ?? {};
    return [{ label, games: [balls], sums: total ? [total.index] : [] }];
  }
  if (hasGames) {
    // In "Score, 2nd game", the score is no sum.
    const [first] = withRole(columns, 'game');
    const sums = totals.filter(
      ({ role, index }) => role !== 'score' || index > (first?.index ?? 0),
    );
    return gameGroups(columns, [...withRole(columns, 'series'), ...sums]);
  }
  // Beside a count of games, a total is a season's.
  if (!total || (withRole(columns, 'games').length > 0 && !total.isDeclared)) return [];
  return [
    {
      label: total.label,
      games: [{ kind: 'total', column: total.index, number: undefined }],
      sums: [],
    },
  ];
}
