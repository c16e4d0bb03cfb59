import { expect, test } from '@jest/globals';
import { BowlingError, BowlingLane, drawScoreCard, runningTotals } from '../../src/index.js';
import { fixture } from '../support/games.js';

function laneAfter(balls) {
  const lane = new BowlingLane();
  for (const pins of balls) lane.dropPins(pins);
  return lane;
}

test.each(JSON.parse(fixture('lane.json')))('after $balls', ({ balls, ...answers }) => {
  const lane = laneAfter(balls);
  for (const [method, expected] of Object.entries(answers)) {
    if (typeof expected !== 'object') expect(lane[method]()).toBe(expected);
    else
      for (const [frame, value] of Object.entries(expected))
        expect(lane[method](Number(frame))).toEqual(value);
  }
});

test.each([
  [[], 300, 10],
  [[9], 290, 1],
  [[9, 0], 279, 10],
  [[...Array(10).fill(10), 7], 287, 3],
  [Array(20).fill(1), 20, 0],
])('after %j the most possible is %i, with %i standing', (balls, highest, standing) => {
  const lane = laneAfter(balls);
  expect([lane.highestPossibleScore(), lane.pinsStanding()]).toEqual([highest, standing]);
});

test.each([4, -1, 0.5, undefined, '/'])('%p after a 7 throws and changes nothing', (ball) => {
  const lane = laneAfter([7]);
  expect(() => lane.dropPins(ball)).toThrow(BowlingError);
  expect(lane).toEqual(laneAfter([7]));
});

test('undo takes back one ball at a time', () => {
  const balls = [10, 7, 3, 4];
  const lane = laneAfter(balls);
  while (balls.pop() !== undefined) {
    expect(lane.undo()).toBe(true);
    expect(lane).toEqual(laneAfter(balls));
  }
  expect(lane.undo()).toBe(false);
});

test('gives a player to draw, which is no way into the lane', () => {
  const lane = laneAfter([10, 7, 2]);
  const player = lane.getPlayer('Ann Lee');
  expect(drawScoreCard([player])).toMatch(/Ann Lee .*X\|7 2.*\n.* 19\| 28/);
  player.storeBallsThrown(1, 1, 3);
  expect(lane).toEqual(laneAfter([10, 7, 2]));
});

test('running totals count a bonus not yet thrown as 0', () => {
  expect(runningTotals([['X'], [7, '/'], [10, 0], [{ pins: 8, split: true }]])).toEqual([
    20, 40, 58, 66,
  ]);
});

test.each([
  [[[7, 5]], 'The bowler knocks down 12 pins in frame 1'],
  [[[7], [1, 1]], 'The bowler is missing a ball in frame 1'],
  [[[]], 'The bowler is missing a ball in frame 1'],
  [Array(11).fill([1, 1]), 'there is no frame 11'],
])('running totals refuse %j', (frames, message) => {
  expect(() => runningTotals(frames)).toThrow(message);
});
