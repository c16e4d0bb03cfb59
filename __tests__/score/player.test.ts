import { drawScoreCard } from '../../src/render/card.js';
import { describe, expect, test } from '@jest/globals';
import { BowlingError, Player } from '../../src/index.js';
import { ALL_TENTHS, isLegalTenth, naiveMarks } from '../support/naive.js';

function bowled(...frames) {
  const player = new Player('Ann', 'Lee');
  frames.forEach(([ball1, ball2, ball3], index) => {
    player.storeBallsThrown(ball1, ball2, index + 1, ball3);
    player.calculateFrameScore(index + 1);
  });
  return player;
}

function codeOf(call) {
  try {
    call();
  } catch (error) {
    return error instanceof BowlingError ? error.code : error;
  }
}

const NINE_MISSES = Array(9).fill([0, 0]);

test('has the names and the private state that the assignment asks for', () => {
  const player = bowled([10, 0], [7, 2]);
  expect([player.getFirstName(), player.getLastName(), player.getName()]).toEqual([
    'Ann',
    'Lee',
    'Ann Lee',
  ]);
  expect(player.ballsThrown).toHaveLength(21);
  expect(player.frameScores).toHaveLength(10);
  expect([
    player.getBall1(1),
    player.getBall2(1),
    player.getBall2(2),
    player.getBall2(3),
    player.getBall3(),
  ]).toEqual([10, 0, 2, undefined, undefined]);
});

test('a total is pending until its bonus is thrown', () => {
  const player = bowled([10], [10]);
  expect(player.getScore(1)).toBeUndefined();
  player.storeBallsThrown(3, undefined, 3);
  expect(player.calculateFrameScore(3)).toBeUndefined();
  expect([player.getScore(1), player.getScore(2), player.getBall2(3)]).toEqual([
    23,
    undefined,
    undefined,
  ]);
  player.storeBallsThrown(3, 4, 3);
  expect(player.calculateFrameScore(3)).toBe(47);
});

test('a correction leaves no stale total and keeps later frames', () => {
  const player = bowled([10], [7, 2], [3, 3]);
  player.storeBallsThrown(10, 0, 2);
  expect([1, 2, 3].map((frame) => player.getScore(frame))).toEqual([23, 39, 45]);
});

test('correcting the tenth to an open frame drops its fill ball', () => {
  const player = bowled(...NINE_MISSES, [10, 10, 10]);
  player.storeBallsThrown(3, 4, 10);
  expect([player.calculateFrameScore(10), player.getBall3()]).toEqual([7, undefined]);
});

test('ten pins after a foul is a spare', () => {
  const player = bowled([{ pins: 0, foul: true }, 10], [4, 3]);
  expect([player.getMarks()[0], player.getScore(1)]).toEqual(['F/', 14]);
});

test('the caller cannot change a stored ball', () => {
  const ball = { pins: 8, split: true };
  const player = bowled([ball, 1]);
  ball.pins = 99;
  player.getFrames()[0].push(5);
  expect(player.getMarks()).toEqual(['(8)1']);
});

describe('the tenth frame', () => {
  const legal = ALL_TENTHS.filter(isLegalTenth);

  test('scores and marks all 241 legal frames', () => {
    expect(legal).toHaveLength(241);
    for (const tenth of legal) {
      const player = bowled(...NINE_MISSES, tenth);
      expect([player.getTotal(), player.getMarks()[9]]).toEqual([
        tenth.reduce((a, b) => a + b),
        naiveMarks(tenth),
      ]);
    }
  });

  test('refuses every other, unless it only waits for its fill ball', () => {
    for (const tenth of ALL_TENTHS.filter((balls) => !isLegalTenth(balls))) {
      if (tenth.length === 2 && isLegalTenth([...tenth, 0]))
        expect(bowled(...NINE_MISSES, tenth).getTotal()).toBeUndefined();
      else expect(() => bowled(...NINE_MISSES, tenth)).toThrow(BowlingError);
    }
  });
});

test.each([
  ['too-many-pins', [6, 5, 3]],
  ['too-many-pins', [11, 0, 3]],
  ['bad-ball', [-1, 0, 3]],
  ['bad-ball', [1.5, 0, 3]],
  ['bad-ball', [NaN, 0, 3]],
  ['bad-ball', ['X', 0, 3]],
  ['bad-ball', [undefined, 3, 3]],
  ['bad-ball', [3, null, 3]],
  ['bad-ball', [3, undefined, 3, 4]],
  ['bad-ball', [{ pins: 4, foul: true }, 0, 3]],
  ['impossible-split', [{ pins: 9, split: true }, 0, 3]],
  ['impossible-split', [{ pins: 0, split: true }, 0, 3]],
  ['impossible-split', [3, { pins: 4, split: true }, 3]],
  ['extra-ball', [10, 1, 3]],
  ['extra-ball', [10, 0, 3, 0]],
  ['extra-ball', [5, 5, 3, 5]],
  ['missing-ball', [5, undefined, 1]],
  ['frame-skipped', [1, 1, 4]],
  ['bad-frame', [1, 1, 0]],
  ['bad-frame', [1, 1, 11]],
  ['bad-frame', [1, 1, 1.5]],
])('throws %s for %j and changes nothing', (code, call) => {
  const player = bowled([10], [7, 2]);
  expect(codeOf(() => player.storeBallsThrown(...call))).toBe(code);
  expect(player).toEqual(bowled([10], [7, 2]));
});

test('a frame cannot follow a half-thrown one, or be calculated before it is stored', () => {
  expect(codeOf(() => bowled([7], [1, 1]))).toBe('frame-skipped');
  expect(codeOf(() => bowled([7, 1]).calculateFrameScore(2))).toBe('frame-skipped');
});

test('a correction takes a split and a foul away', () => {
  const player = new Player('Ann');
  player.storeBallsThrown({ pins: 8, split: true }, { pins: 0, foul: true }, 1);
  player.storeBallsThrown(7, 2, 1);
  expect(player.getMarks()).toEqual(['72']);
});

test('a finished game has its total, with no call to calculateFrameScore', () => {
  const player = new Player('Sam', 'Sneed');
  for (let frame = 1; frame < 10; frame++) player.storeBallsThrown(10, 0, frame);
  player.storeBallsThrown(10, 10, 10, 10);
  expect(drawScoreCard([player])).toMatch(/\| {3}300 \|\n\+[-+]+\n/);
  expect(player.getTotal()).toBe(300);
});
