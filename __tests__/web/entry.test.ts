import { expect, test } from '@jest/globals';
import { playerNamed, replay } from '../../src/score/replay.js';
import { TRADITIONAL } from '../../src/score/scorings.js';
import { FrameEntry } from '../../src/web/sheet/frame-entry.js';
import { hasTypedNames, newNight } from '../../src/web/sheet/night.js';
import {
  afterFrame,
  afterSkip,
  joining,
  seated,
  turnOf,
  winningRows,
} from '../../src/web/sheet/seats.js';

function shown(entry) {
  const { fields, error } = entry.read();
  return [entry.texts.slice(0, fields).join(' ').trim(), error ?? entry.refusal ?? ''];
}

const ENDED = 'A frame ends with a strike or with its second ball; remove the rest.';

test.each([
  [1, '703', '7 0', ENDED],
  [1, '345', '3 4', ENDED],
  [1, 'x5', 'x', ENDED],
  [1, 'x0', 'x', ENDED],
  [1, '100', '10', ENDED],
  [10, '721', '7 2', 'An open tenth frame has two balls; remove the third.'],
  [10, 'xxx1', 'x x x', 'The game ends after three balls in the tenth; remove the rest.'],
  [1, '753', '7 53', 'After a 7, at most 3 pins are standing.'],
  [1, '15', '15', 'A rack has only 10 pins; correct the number. For a 1, press Space after it.'],
  [1, '9*', '9', "Only a rack's first ball of 1 to 8 pins leaves a split."],
  [1, '9*/', '9', "Only a rack's first ball of 1 to 8 pins leaves a split."],
  [1, '*', '', 'Enter the ball first, then mark it as a split.'],
  [1, '1 5', '1 5', ''],
  [1, '7 2 ', '7 2', ''],
  [1, '1/', '1 /', ''],
  [1, '010', '0 10', ''],
  [1, '8*1', '8* 1', ''],
  [1, 's81', 's8 1', ''],
  [10, '9110', '9 1 10', ''],
  [10, '8/7*', '8 / 7*', ''],
])('in frame %i, typing %j shows %j', (frame, keys, ...expected) => {
  const entry = new FrameEntry(TRADITIONAL, frame, []);
  for (const key of keys) entry.type(key);
  expect(shown(entry)).toEqual(expected);
});

test.each([
  [10, '7 2 1', '7 2', 'An open tenth frame has two balls; remove the third.'],
  [1, 'X 0', 'X', ENDED],
  [1, '7 5', '7 5', 'After a 7, at most 3 pins are standing.'],
  [1, '7 5 2', '7 5', 'After a 7, at most 3 pins are standing.'],
  [1, '7 5 Clear 2', '7 2', ''],
  [10, '- X 8', '- X', 'Clearing the pins with the second ball is a spare: write /.'],
  [1, '9 Split /', '9', "Only a rack's first ball of 1 to 8 pins leaves a split."],
  [1, '9 Split Clear /', '9 /', ''],
  [1, '1 0', '1 0', ''],
  [1, '8 1 Split', '8* 1', ''],
  [1, '8 Split Split', '8', ''],
  [1, '8 1 Clear 3', '3', ''],
])('in frame %i, the keys %s show %j', (frame, keys, ...expected) => {
  const entry = new FrameEntry(TRADITIONAL, frame, []);
  for (const key of keys.split(' ')) entry.press(key);
  expect(shown(entry)).toEqual(expected);
});

test('Split marks the ball that was chosen', () => {
  const entry = new FrameEntry(TRADITIONAL, 10, [8, 2, 7]);
  entry.choose(0);
  entry.press('Split');
  expect(shown(entry)).toEqual(['8* / 7', '']);
});

test('a latecomer has one turn a round, and catches up by bowling out of turn', () => {
  let seats = seated(['Ann', 'Bo'].map((name) => replay(name, [[10], [10], [10]])));
  seats = [...seats, joining(seats, playerNamed('Cy', TRADITIONAL))];
  const bowl = (row = turnOf(seats).row) => {
    const { player } = seats[row];
    seats = afterFrame(seats, row, replay(player.getName(), [...player.getFrames(), [10]]));
    return `${player.getName()}${player.getFrames().length + 1}`;
  };
  const turns = [bowl(), bowl(), bowl(), bowl(2), bowl(2), bowl(2), bowl(), bowl(), bowl()];
  expect(turns.join(' ')).toBe('Ann4 Bo4 Cy1 Cy2 Cy3 Cy4 Ann5 Bo5 Cy5');
  seats = afterSkip(seats);
  expect([bowl(), bowl(), bowl()].join(' ')).toBe('Bo6 Cy6 Ann6');
});

test('in a file, someone far behind does not take every turn', () => {
  const seats = seated([replay('Ann', Array(5).fill([10])), replay('Bo', [[10]])]);
  const after = afterFrame(seats, 1, replay('Bo', [[10], [10]]));
  expect([turnOf(seats), turnOf(after)]).toEqual([
    { row: 1, frame: 2 },
    { row: 0, frame: 6 },
  ]);
});

test('nobody wins against a player who left before their first ball', () => {
  const [ann] = seated([replay('Ann', Array(10).fill([4, 4]))]);
  const gone = (frames) => ({ player: replay('Bo', frames), isGone: true, missed: 0 });
  expect([winningRows([ann, gone([])]), winningRows([ann, gone([[10]])])]).toEqual([[], [0]]);
});

test('only the names that the sheet made up are not worth a question', () => {
  const names = ['Player 12', 'Player One'];
  expect(names.map((name) => hasTypedNames(newNight([name], TRADITIONAL)))).toEqual([false, true]);
});
