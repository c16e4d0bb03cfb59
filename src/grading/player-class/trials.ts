import { replay } from '../../score/replay.js';
import { FRAME_NUMBERS, type Frames, FRAMES, pinsOf } from '../../score/rules.js';

// The calls that test a Java `Player`. They keep to what the assignment says: settled scores, and an open tenth.

export interface Call {
  readonly on: 'p' | 'q';
  readonly method: string;
  readonly values: readonly (number | string)[];
  /** What it must return, where that is tested. */
  readonly wanted?: number | string;
}

/** The calls that are made on one fresh copy of the class. */
export type Trial = readonly Call[];

export const NAME = ['Ann', 'Lee'] as const;
const MAKE: Call = { on: 'p', method: 'new', values: NAME };

const OPEN: Frames = [
  [3, 4],
  [6, 2],
  [5, 0],
  [7, 1],
  [2, 6],
  [8, 1],
  [4, 4],
  [0, 5],
  [6, 3],
  [2, 7],
];

function store(on: Call['on'], frames: Frames, at: number): Call {
  const [one = 0, two = 0] = frames[at]?.map(pinsOf) ?? [];
  return { on, method: 'storeBallsThrown', values: [one, two, at + 1] };
}

/** A frame's calls, and then `getScore` for each total that the balls so far have settled. */
function bowl(on: Call['on'], frames: Frames, at: number): Call[] {
  const player = replay('', frames.slice(0, at + 1));
  const settled = FRAME_NUMBERS.flatMap((frame) => player.getScore(frame) ?? []);
  return [
    store(on, frames, at),
    { on, method: 'calculateFrameScore', values: [at + 1] },
    ...settled.map((wanted, frame) => ({ on, method: 'getScore', values: [frame + 1], wanted })),
  ];
}

function scorings(...games: Frames[]): Trial[] {
  return games.map((frames) => [MAKE, ...frames.flatMap((_, at) => bowl('p', frames, at))]);
}

function storing(frames: Frames): Trial {
  const calls = frames.flatMap((balls, at): Call[] => [
    store('p', frames, at),
    { on: 'p', method: 'getBall1', values: [at + 1], wanted: pinsOf(balls[0] ?? 0) },
    { on: 'p', method: 'getBall2', values: [at + 1], wanted: pinsOf(balls[1] ?? 0) },
  ]);
  return [MAKE, ...calls];
}

/** A whole game that starts with these frames. */
function starting(...start: Frames): Frames {
  return [...start, ...OPEN.slice(start.length)];
}

function ending(...end: Frames): Frames {
  return [...OPEN.slice(0, FRAMES - end.length), ...end];
}

function field(name: string, wanted: string): Call {
  return { on: 'p', method: 'field', values: [name], wanted };
}

/** Each check is worth the same, and passes if all its trials do. */
export const CHECKS: Readonly<Record<string, readonly Trial[]>> = {
  names: [[MAKE, { on: 'p', method: 'texts', values: [] }]],
  fields: [
    [
      MAKE,
      field('firstName', 'private'),
      field('lastName', 'private'),
      field('frameScores', 'private 10'),
      field('ballsThrown', 'private 21'),
    ],
  ],
  balls: [storing(OPEN), storing(starting([10], [0, 10], [10], [7, 3]))],
  'open-frames': scorings(OPEN),
  spares: scorings(starting([7, 3]), starting([7, 3], [6, 4], [10])),
  strikes: scorings(starting([10]), starting([10], [7, 3])),
  'strikes-in-a-row': scorings(starting([10], [10]), starting([10], [10], [10], [10])),
  misses: scorings(
    starting([0, 10]),
    starting([7, 3], [0, 4]),
    starting([10], [0, 0]),
    starting([10], [0, 10]),
    starting([10], [10], [0, 4]),
  ),
  'ninth-frame': scorings(ending([7, 3], [4, 3]), ending([10], [4, 3]), ending([10], [10], [4, 3])),
  'two-players': [
    [
      MAKE,
      { on: 'q', method: 'new', values: ['Bo', 'Ray'] },
      ...bowl('p', OPEN, 0),
      ...bowl('q', [[1, 1]], 0),
      ...bowl('p', OPEN, 0).slice(-1),
    ],
  ],
};
