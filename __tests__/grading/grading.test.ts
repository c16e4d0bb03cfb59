import { expect, test } from '@jest/globals';
import { totalsCase, totalsCases } from '../../src/grading/cases.js';
import { randomGame, seededRandom } from '../../src/grading/generate.js';
import { judge } from '../../src/grading/verdict.js';
import { protocolFrames } from '../../src/render/json.js';

/** A student's scorer, with one mistake switched on. */
function scorer(frames, bug) {
  const pins = frames.map((frame) =>
    frame.map((ball, at) => (ball === 'X' ? 10 : ball === '/' ? 10 - frame[at - 1] : ball)),
  );
  if (bug === 'tenth-strike-then-spare' && frames[9]?.[2] === '/') pins[9][2] = 10;
  if (bug === 'tenth-two-strikes-then-miss' && frames[9]?.[1] === 'X' && !pins[9][2])
    pins[9].splice(1);
  if (bug === 'fill-balls-are-not-frames' && pins[9]?.length === 3) pins.push(pins[9].slice(1));
  let total = 0;
  return pins.map((frame, index) => {
    let later = pins.slice(index + 1).flat();
    if (bug === 'strike-then-miss') later = later.filter((ball) => ball > 0);
    if (bug === 'ninth-strike-bonus-from-tenth' && index === 8) later = [];
    const isStrike = frame[0] === 10 || (bug === 'miss-then-ten-is-a-spare' && frame[1] === 10);
    const isSpare = frame[0] + frame[1] === 10;
    const bonus =
      index >= 9
        ? 0
        : isStrike || (isSpare && bug === 'spare-earns-one-ball')
          ? 2
          : Number(isSpare);
    if (bug === 'partial-ends-on-strike' && later.length < bonus) return total;
    if (bug === 'fill-balls-earn-no-bonus' && index === 9 && frame[1] === 10) total += frame[2];
    return (total += [...frame, ...later.slice(0, bonus)].reduce((a, b) => a + b));
  });
}

const printing = (stdout) => ({
  ending: 'finished',
  how: 'exited with status 0',
  stdout,
  stderr: '',
});
const flawIn = (frames, output) =>
  judge('totals', totalsCase('case', frames), printing(output)).flaw;

function failures(bug) {
  const answer = (frames) => JSON.stringify(scorer(JSON.parse(protocolFrames(frames)), bug));
  return totalsCases(1)
    .filter(({ players: [{ frames }] }) => flawIn(frames, answer(frames)))
    .map(({ name }) => name);
}

test('a correct scorer passes every case', () => {
  expect(failures()).toEqual([]);
});

test.each([
  'spare-earns-one-ball',
  'strike-then-miss',
  'miss-then-ten-is-a-spare',
  'ninth-strike-bonus-from-tenth',
  'fill-balls-are-not-frames',
  'fill-balls-earn-no-bonus',
  'tenth-strike-then-spare',
  'tenth-two-strikes-then-miss',
  'partial-ends-on-strike',
])('the case %s catches its mistake', (bug) => {
  expect(failures(bug)).toContain(bug);
});

test('sends only X, / and numbers', () => {
  expect(protocolFrames([[10], [{ pins: 0, foul: true }, 10], [0, 4]])).toBe(
    '[["X"],[0,"/"],[0,4]]',
  );
});

test.each([
  ['[9, 17]\r\n', undefined],
  ['[9,18]', 'frame 2: expected 17, got 18'],
  ['[9]', 'frame 2: expected 17, got no total'],
  ['[9,17,17]', 'frame 3: expected no total, got 17'],
  ['["9","17"]', 'printed "["9","17"]", not a JSON array of numbers'],
  ['', 'printed nothing, not a JSON array of numbers'],
])('judges the answer %j', (output, reason) => {
  expect(
    flawIn(
      [
        [4, 5],
        [6, 2],
      ],
      output,
    )?.reason,
  ).toBe(reason);
});

test('made-up games are lifelike, with distinct names', () => {
  const players = randomGame(1000, seededRandom(1));
  const totals = players.map((player) => player.getTotal()).sort((a, b) => a - b);
  expect(new Set(players.map((player) => player.getName())).size).toBe(1000);
  expect([totals[50] > 80, totals[500] > 130, totals[500] < 180, totals[950] < 240]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('a verdict quotes 200 characters of a wrong answer', () => {
  const quoted = (length) => flawIn([], 'a'.repeat(length)).reason;
  expect([quoted(200).includes('...'), quoted(201).includes('a...')]).toEqual([false, true]);
});
