import { expect, test } from '@jest/globals';
import { cardCases, totalsCases } from '../../src/grading/cases.js';
import { judge } from '../../src/grading/verdict.js';
import { naiveMarks, naiveTotals } from '../support/naive.js';

const KINDS = ['X', 'n/', '-/', 'nn', 'n-', '-n', '--'];
const BALLS = ['X', 'n', '-'];
const [SPARES, OPENS] = [KINDS.slice(1, 3), KINDS.slice(3)];
const STARTS = [...SPARES, ...OPENS, ...BALLS.map((ball) => `X${ball}`)];

const SITUATIONS = [
  ...KINDS.flatMap((first) => KINDS.map((second) => `${first} then ${second}`)),
  ...KINDS.map((third) => `X then X then ${third}`),
  ...[
    ...OPENS,
    ...[...SPARES, 'XX'].flatMap((start) => BALLS.map((fill) => start + fill)),
    ...[...SPARES, ...OPENS].map((fills) => `X${fills}`),
  ].map((tenth) => `a tenth of ${tenth}`),
  ...STARTS.map((start) => `a ninth X before ${start}`),
  ...BALLS.flatMap((ball) => [`a ninth spare before ${ball}`, `X X before a tenth's ${ball}`]),
];

/** What each frame of the game is an example of. */
function situationsIn(frames) {
  const kinds = frames.map((frame) => naiveMarks(frame).replace(/\d/g, 'n'));
  const tenth = kinds[9];
  return kinds.map((kind, at) => [
    at < 8 && `${kind} then ${kinds[at + 1]}`,
    at < 7 && `${kind} then ${kinds[at + 1]} then ${kinds[at + 2]}`,
    tenth && at === 7 && `${kind} ${kinds[8]} before a tenth's ${tenth[0]}`,
    tenth && at === 8 && `a ninth ${kind} before ${tenth.slice(0, 2)}`,
    tenth && at === 8 && kind.endsWith('/') && `a ninth spare before ${tenth[0]}`,
    at === 9 && `a tenth of ${kind}`,
  ]);
}

/** A scorer that gives one pin too many there, and nowhere else. */
function totalsWrongAt(situation, frames) {
  const situations = situationsIn(frames);
  let extra = 0;
  return naiveTotals(frames.flat()).map(
    (total, at) => total + (extra += Number(situations[at].includes(situation))),
  );
}

const PRINTERS = {
  totals: ([{ frames }], score) => JSON.stringify(score(frames)),
  card: (players, score) =>
    players.map(({ name, frames }) => `${name} ${score(frames).join(' ')}\n`).join(''),
};

test('there are 90 situations', () => expect(new Set(SITUATIONS).size).toBe(90));

test.each([
  ['totals', totalsCases],
  ['card', cardCases],
])(
  'the %s task fails a scorer that is wrong in any one, with no help from the seed',
  (task, casesFor) => {
    const cases = casesFor(7).filter(({ name }) => !/^(random|partial)/.test(name));
    const passes = (situation) =>
      cases.toReversed().every((testCase) => {
        const stdout = PRINTERS[task](testCase.players, (frames) =>
          totalsWrongAt(situation, frames),
        );
        return !judge(task, testCase, { ending: 'finished', stdout, stderr: '' }).flaw;
      });
    expect([...SITUATIONS, 'nowhere'].filter(passes)).toEqual(['nowhere']);
  },
);

test('the card has under 50 cases, with six players and with two missing names', () => {
  const cases = cardCases(1);
  expect(cases.length).toBeLessThan(50);
  expect(cases.map(({ players }) => players.length)).toContain(6);
  expect(cases.map(({ badNames }) => badNames)).toContain(2);
});
