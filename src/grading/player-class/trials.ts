import { totalsSoFar } from '../../score/replay.js';
import { type Frames, FRAMES, pinsOf } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';

// The calls that test a Java `Player`. They keep to what the assignment says: settled scores, and an open tenth.

export interface Call {
  readonly on: 'p' | 'q';
  readonly method: string;
  readonly values: readonly (number | string)[];
  /** What it must return, where that is tested. */
  readonly wanted?: number | string;
}

export interface Trial {
  readonly frames: Frames;
  readonly calls: readonly Call[];
}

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

/** The number that each method is given for the first frame. */
type Numbering = (method: string) => number;

function store(on: Call['on'], frames: Frames, at: number, first: Numbering): Call {
  const [one = 0, two = 0] = frames[at]?.map(pinsOf) ?? [];
  return { on, method: 'storeBallsThrown', values: [one, two, at + first('storeBallsThrown')] };
}

/** A frame's calls, and then a look at each total that the balls so far have settled. */
function bowl(on: Call['on'], frames: Frames, at: number, first: Numbering): Call[] {
  const soFar = frames.slice(0, at + 1);
  const settled = totalsSoFar(soFar).filter((_, frame) =>
    soFar.every(
      (__, other) =>
        other > frame || !TRADITIONAL.frameSum(soFar, other + 1).bonus.includes(undefined),
    ),
  );
  return [
    store(on, frames, at, first),
    { on, method: 'calculateFrameScore', values: [at + first('calculateFrameScore')] },
    ...settled.map((wanted, frame) => ({
      on,
      method: 'getScore',
      values: [frame + first('getScore')],
      wanted,
    })),
  ];
}

export function scoring(frames: Frames, first: Numbering = () => 1): Trial {
  return { frames, calls: [MAKE, ...frames.flatMap((_, at) => bowl('p', frames, at, first))] };
}

export function storing(frames: Frames, first: Numbering = () => 1): Trial {
  const calls = frames.flatMap((balls, at): Call[] => [
    store('p', frames, at, first),
    ...['getBall1', 'getBall2'].map((method, ball): Call => ({
      on: 'p',
      method,
      values: [at + first(method)],
      wanted: pinsOf(balls[ball] ?? 0),
    })),
  ]);
  return { frames, calls: [MAKE, ...calls] };
}

/** A whole game that starts so. */
export function starting(...start: Frames): Frames {
  return [...start, ...OPEN.slice(start.length)];
}

function ending(...end: Frames): Frames {
  return [...OPEN.slice(0, FRAMES - end.length), ...end];
}

function field(name: string, wanted: string): Call {
  return { on: 'p', method: 'field', values: [name], wanted };
}

const OTHER: Frames = [[1, 1]];
const scorings = (...games: Frames[]): Trial[] => games.map((game) => scoring(game));

/** Each counts the same. */
export const CHECKS: Readonly<Record<string, readonly Trial[]>> = {
  names: [{ frames: [], calls: [MAKE, { on: 'p', method: 'texts', values: [] }] }],
  fields: [
    {
      frames: [],
      calls: [
        MAKE,
        field('firstName', 'private'),
        field('lastName', 'private'),
        field('frameScores', 'private 10'),
        field('ballsThrown', 'private 21'),
      ],
    },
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
    {
      frames: OPEN.slice(0, 1),
      calls: [
        MAKE,
        { on: 'q', method: 'new', values: ['Bo', 'Ray'] },
        ...bowl('p', OPEN, 0, () => 1),
        ...bowl('q', OTHER, 0, () => 1),
        ...bowl('p', OPEN, 0, () => 1).slice(-1),
      ],
    },
  ],
};
