import { describe, expect, test } from '@jest/globals';
import { cardCases, totalsCases } from '../../src/grading/cases.js';
import { causesOf } from '../../src/grading/causes.js';
import { feedback } from '../../src/grading/feedback.js';
import { gradebookColumns, gradebookReport } from '../../src/grading/grades.js';
import { MISTAKES, totalsWith } from '../../src/grading/mistakes.js';
import { partsThatApply, pointsOf } from '../../src/grading/points.js';
import { reviewOf } from '../../src/grading/review.js';
import { DEFAULT_RUBRIC } from '../../src/grading/rubric.js';
import { judge } from '../../src/grading/verdict.js';
import { naiveMarks, naiveTotals } from '../support/naive.js';
import { TEN } from '../support/writers.js';

const NO_PARTS = { checks: [], rubric: new Map() };
const CASES = cardCases(1);
const right = (frames) => naiveTotals(frames.flat());
const boxes = (frames) => frames.map((balls) => (balls.length === 1 ? [10, 0] : balls));
const wide = (cells, width, gap = '') =>
  cells.map((cell) => String(cell).padStart(width)).join(gap);

const card = (players, upTo = 10) => [
  wide(TEN, 6),
  ...players.flatMap(({ name, frames, totals }) => [
    name.toUpperCase().replace(' ', '      ') +
      wide(
        boxes(frames)
          .slice(0, upTo)
          .map((balls) => balls.join(' ')),
        7,
        '|',
      ),
    `${wide(totals.slice(0, upTo), 7, '|')}| ${totals[upTo - 1]}`,
  ]),
];

/** Each gives the lines of a card, for players with a name, frames and totals. */
const LAYOUTS = {
  'a card and its winner': (players) => {
    const [top] = players.toSorted((a, b) => right(b.frames)[9] - right(a.frames)[9]);
    return [...card(players), `Winner: ${top.name} (${top.totals[9]})`];
  },
  'the card after every frame': (players) =>
    TEN.flatMap((frame) => [`After frame ${frame}`, ...card(players, frame)]),
  'a frame a line': (players) =>
    players.flatMap(({ name, frames, totals }) => [
      name,
      ...TEN.map((frame, at) => `Frame ${frame}: ${naiveMarks(frames[at])} -> ${totals[at]}`),
    ]),
  'a table each': (players) =>
    players.flatMap(({ name, frames, totals }) => [
      name,
      ...TEN.map((frame, at) => [frame, ...boxes(frames)[at].slice(0, 2), totals[at]].join('\t')),
    ]),
  'a frame a line, with its balls numbered': (players) =>
    players.flatMap(({ name, frames, totals }) => [
      name,
      ...boxes(frames).map(
        ([a, b], at) => `Frame ${at + 1}: ball 1 = ${a}, ball 2 = ${b}, score = ${totals[at]}`,
      ),
      `Final score: ${totals[9]}`,
    ]),
  'players in turn': (players) =>
    TEN.flatMap((frame, at) => [
      `Frame ${frame}`,
      ...players.map(
        ({ name, frames, totals }) => `${name} ${frames[at].join(' ')} score ${totals[at]}`,
      ),
    ]),
  'balls and totals on one line': (players) =>
    players.map(
      ({ name, frames, totals }) =>
        name +
        boxes(frames)
          .map((balls, at) => ` [${balls}] ${totals[at]}`)
          .join(''),
    ),
  'fields that run together': (players) =>
    players.map(({ name, totals }) => name + wide(totals, 3)),
  'colour, and surnames first': (players) =>
    players.map(
      ({ name, totals }) =>
        `\x1b[1;32m${name.split(' ').reverse().join(', ')}\x1b[0m ${totals.join('.0\t')}`,
    ),
  'a column each': (players) => [
    '',
    `Frame${wide(
      players.map(({ name }) => name),
      22,
    )}`,
    ...TEN.map(
      (frame, at) =>
        wide([frame], 5) +
        wide(
          players.map(({ totals }) => totals[at]),
          22,
        ),
    ),
  ],
  ...Object.fromEntries(
    ['\t', ' | ', ' '].map((gap) => [
      `columns parted by ${JSON.stringify(gap)}, straight after the prompt`,
      (players) =>
        [
          [': Frame', ...players.map(({ name }) => name)],
          ...TEN.map((frame, at) => [frame, ...players.map(({ totals }) => totals[at])]),
        ].map((row) => row.join(gap)),
    ]),
  ),
  'a key, then numbered players': (players) => [
    ...players.map(({ name }, at) => `Player ${at + 1}: ${name}`),
    ...players.map(({ totals }, at) => `Player ${at + 1}: ${totals.join(' ')}`),
  ],
  'each name below its totals': (players) =>
    players.flatMap(({ name, totals }) => [
      `: ${totals.join(' ')}`,
      `${name} finished with ${totals[9]}`,
    ]),
  'five frames a row': (players) =>
    players.flatMap(({ name, totals }) => [
      name,
      ...[0, 5].flatMap((at) => [TEN, totals].map((row) => row.slice(at, at + 5).join(' '))),
    ]),
};

function grade(layout, score = right, ending = {}) {
  return CASES.map((testCase) => {
    const players = testCase.players.map((player) => ({ ...player, totals: score(player.frames) }));
    const stdout = `Enter a file name${layout(players).join('\r\n')}`;
    return judge('card', testCase, { ending: 'finished', how: '', stdout, stderr: '', ...ending });
  });
}
const kinds = (verdicts) => [...new Set(verdicts.map(({ flaw }) => flaw?.kind ?? 'pass'))].sort();

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  test('passes when right', () => expect(kinds(grade(layout))).toEqual(['pass']));

  test.each([1, 4, 9])('fails with the figures when a pin is added at index %i', (wrongAt) => {
    const score = (frames) => right(frames).map((total, at) => total + Number(at >= wrongAt));
    const verdicts = grade(layout, score);
    expect(kinds(verdicts)).not.toContain('pass');
    expect(verdicts[0].flaw).toMatchObject({
      kind: 'wrong',
      frame: wrongAt + 1,
      actual: score(CASES[0].players[0].frames),
    });
  });
});

const [plain] = Object.values(LAYOUTS);
const steps = (frames) => right(frames).map((total, at, all) => total - (all[at - 1] ?? 0));

test.each([
  [
    'its input',
    (players) => [
      ...players.map(({ name }) => name),
      ...TEN.map(
        (frame, at) => `${frame} ${players.flatMap(({ frames }) => boxes(frames)[at]).join(' ')}`,
      ),
    ],
    right,
    'no-scores',
  ],
  [
    'every number',
    (players) => players.map(({ name }) => `${name} ${[...Array(301).keys()].join(' ')}`),
    right,
    'no-scores',
  ],
  [
    'totals with no names',
    (players) => players.map(({ totals }) => totals.join(' ')),
    right,
    'no-scores',
  ],
  [
    'only final scores',
    (players) => players.map(({ name, totals }) => `${name}: ${totals[9]}`),
    right,
    'final-score',
  ],
  ['frame scores', plain, steps, 'frame-scores'],
])('a program that prints %s fails', (_, layout, score, kind) => {
  expect(kinds(grade(layout, score))).toEqual([kind]);
});

test.each([
  [
    'in reverse',
    (players) => players.map(({ name }, at) => `${name} ${players.at(-1 - at).totals.join(' ')}`),
    ['wrong-player'],
  ],
  [
    'under every name',
    (players) =>
      players.flatMap(({ name }) => [name, ...players.map(({ totals }) => totals.join(' '))]),
    ['same-scores', 'wrong-player'],
  ],
])('the right scores %s are given to the wrong players', (_, layout, expected) => {
  expect(kinds(grade(layout).filter((verdict) => verdict.case.players.length > 1))).toEqual(
    expected,
  );
});

test.each([
  ['', 'pass'],
  ['EOFError: EOF when reading a line', 'pass'],
  ['IndexError: list index out of range', 'crashed'],
])('a right card, then status 1 with %j: %s', (stderr, kind) => {
  expect(
    kinds(grade(plain, right, { ending: 'crashed', how: 'exited with status 1', stderr })),
  ).toEqual([kind]);
});

test('no two players of a case share a word or a final score', () => {
  for (const { players } of [1, 2, 3].flatMap(cardCases)) {
    const signs = players.flatMap(({ name, frames }) => [...name.split(' '), right(frames)[9]]);
    expect(new Set(signs).size).toBe(3 * players.length);
  }
});

describe('mistakes', () => {
  const sum = (pins) => pins.reduce((a, b) => a + b, 0);
  /** A student's scorer, which works on the file's own numbers. */
  const student =
    (...bugs) =>
    (frames) => {
      let total = 0;
      return boxes(frames).map((balls, at, all) => {
        const later = (bugs.includes('next frame') ? all : frames).slice(at + 1).flat();
        const isStrike = balls[0] === 10 || (bugs.includes('0 10') && balls[1] === 10);
        const fill = balls.length === 3 ? balls.slice(balls[0] === 10 ? 1 : 2) : [];
        if (at === 9)
          return (total +=
            sum(balls) + sum(fill) * (bugs.includes('twice') - bugs.includes('no fill')));
        if (isStrike && bugs.includes('own 0')) later.unshift(0);
        return (total +=
          sum(balls) + sum(later.slice(0, isStrike ? 2 : Number(sum(balls) === 10))));
      });
    };
  const report = (...bugs) =>
    feedback({ ...NO_PARTS, task: 'card', verdicts: grade(plain, student(...bugs)) }).replace(
      /\s+/g,
      ' ',
    );

  test.each([
    [
      'own 0',
      `a strike earns only one bonus ball, as when the 0 of its own "10 0" is counted as the first.`,
    ],
    [
      'next frame',
      'a strike before another strike looks only one frame on, so that the 0 of "10 0" is counted as a bonus ball.',
    ],
    ['0 10', '"0 10" is taken for a strike, though it is a spare.'],
    ['twice', 'fill balls are counted twice, as pins and again as a bonus.'],
    ['no fill', 'fill balls are not counted.'],
  ])('%s is named once', (bug, lesson) => {
    expect(report(bug)).toContain(`why These are the totals that come out when ${lesson}`);
    expect(report(bug).match(/FAIL [^:]*/g)).toHaveLength(1);
  });

  test('two at once are both named', () => {
    expect(report('0 10', 'twice').match(/FAIL|come out when [^,]*/g)).toEqual([
      'FAIL',
      'come out when "0 10" is taken for a strike',
      'FAIL',
      'come out when fill balls are counted twice',
    ]);
  });

  test('none is named when a case that it would fail has passed', () => {
    const once = CASES.find(({ name }) => name === 'two-strikes').players[1].frames;
    const verdicts = grade(plain, (frames) =>
      (frames === once ? student('next frame') : right)(frames),
    );
    expect(causesOf(verdicts).map(({ summary }) => summary)).toEqual([
      'the totals first go wrong at a strike',
    ]);
  });

  test.each(MISTAKES.map((mistake) => [mistake.says, mistake]))(
    'the cases show that %s',
    (_, mistake) => {
      const verdicts = totalsCases(1).map((testCase) => {
        const stdout = JSON.stringify(totalsWith(testCase.players[0].frames, mistake));
        return judge('totals', testCase, { ending: 'finished', how: '', stdout, stderr: '' });
      });
      expect(causesOf(verdicts).map((cause) => cause.mistakes)).toEqual([[mistake]]);
    },
  );
});

test.each([
  [
    'a wrong total',
    (players) => [
      ...card(players),
      ...players.map(({ name, totals }) => `${name} Total: ${totals[9] * 10 + 5}`),
    ],
    'the running totals are right, but the figure labelled as the total is not',
  ],
  [
    'the wrong winner',
    (players) => [
      ...card(players),
      `${players.toSorted((a, b) => a.totals[9] - b.totals[9])[0].name} wins!`,
    ],
    'the wrong player is named the winner',
  ],
  [
    'a second card',
    (players) => [
      ...card(players),
      ...card(players.map((one) => ({ ...one, totals: one.totals.map((total) => total + 1) }))),
    ],
    'the right totals are followed by a card with others',
  ],
  ['the first player', (players) => card(players.slice(0, 1)), 'only the first player is printed'],
  [
    'nine frames',
    (players) => players.map(({ name, totals }) => `${name} ${totals.slice(0, 9).join(' ')}`),
    'the tenth frame has no total',
  ],
  [
    'one card',
    () =>
      card([
        {
          name: 'Some Body',
          frames: CASES[0].players[0].frames,
          totals: right(CASES[0].players[0].frames),
        },
      ]),
    "a player's scores were not found in what it printed",
  ],
  [
    "the last player's scores",
    (players) => card(players.map(({ name }) => ({ ...players.at(-1), name }))),
    'every player has the same scores',
  ],
  [
    'one sum for all',
    (players) => {
      let before = 0;
      return card(
        players.map((one) => {
          const totals = one.totals.map((total) => total + before);
          before = totals[9];
          return { ...one, totals };
        }),
      );
    },
    'the total runs on from one player to the next',
  ],
])('a program that prints %s has that one cause', (_, layout, summary) => {
  expect(causesOf(grade(layout)).map((cause) => cause.summary)).toEqual([summary]);
});

test('a failure shows the smallest class file that has it', () => {
  const verdicts = grade(plain, (frames) => right(frames).map((total) => total + 1));
  expect(feedback({ ...NO_PARTS, task: 'card', verdicts })).toMatch(
    /^FAIL one-player: .*\n {2}file {6}1\n {12}\w+ \w+\n {12}1 3 4\n {12}2 6 2\n/,
  );
});

describe('points', () => {
  const rubric = partsThatApply(DEFAULT_RUBRIC, 'card', CASES, false);
  const costs = (verdicts) =>
    [...pointsOf({ ...NO_PARTS, task: 'card', verdicts, rubric }).parts]
      .filter(([name, points]) => points !== rubric.get(name))
      .map(([name]) => name);
  const adding = (isWrong) => (frames) => {
    let extra = 0;
    return right(frames).map((total, at) => total + (extra += Number(isWrong(frames[at], at))));
  };
  const crashing = (isFatal) =>
    grade(plain).map((verdict) =>
      isFatal(verdict.case)
        ? judge('card', verdict.case, {
            ending: 'crashed',
            how: 'exited',
            stdout: '',
            stderr: 'Error',
          })
        : verdict,
    );
  const hasFill = ({ players }) => players.some(({ frames }) => frames[9].length === 3);

  test.each([
    ['players', 'only the first player', () => grade((players) => plain(players.slice(0, 1)))],
    ['players', "each frame's own score", () => grade(plain, steps)],
    [
      'players',
      'a crash unless there are three',
      () => crashing(({ players, badNames }) => players.length !== 3 && !badNames),
    ],
    ['asks_again', 'a crash at a bad name', () => crashing(({ badNames }) => badNames)],
    [
      'strikes_and_spares',
      'a wrong strike',
      () =>
        grade(
          plain,
          adding((balls, at) => at < 9 && balls[0] === 10),
        ),
    ],
    [
      'strikes_and_spares',
      'no bonus at all',
      () => grade(plain, (frames) => totalsWith(frames, MISTAKES[0])),
    ],
    [
      'tenth',
      'a wrong fill ball',
      () =>
        grade(
          plain,
          adding((balls) => balls.length === 3),
        ),
    ],
    ['tenth', 'a crash at a fill ball', () => crashing(hasFill)],
    ['tenth', 'a card of nine frames', () => grade((players) => card(players, 9))],
    [
      'tenth',
      'a tenth that is never read',
      () => grade(plain, (frames) => right(frames).with(9, 0)),
    ],
    [
      'open_frames',
      'a wrong open frame',
      () =>
        grade(
          plain,
          adding(([a, b], at) => at < 9 && a > 0 && a + b < 10),
        ),
    ],
  ])('only %s is lost for %s', (part, _, verdicts) => expect(costs(verdicts())).toEqual([part]));

  test.each([
    ['names cut short', ({ name }) => name.slice(0, 4)],
    ['Player 1', (_, at) => `Player ${at + 1}:`],
    ['Player 0', (_, at) => `Player ${at}:`],
    ['a bare number', (_, at) => `${at + 1} |`],
  ])('players shown by %s pass, and fail when wrong', (_, label) => {
    const layout = (players) => [
      '',
      ...players.map((one, at) => `${label(one, at)} ${one.totals.join(' ')}`),
    ];
    expect(kinds(grade(layout))).toEqual(['pass']);
    expect(
      costs(
        grade(
          layout,
          adding((balls) => balls.length === 3),
        ),
      ),
    ).toEqual(['tenth']);
  });

  test('points are rounded down, so that one wrong game costs something', () => {
    const wrong = grade(
      plain,
      adding((balls) => balls.length === 3),
    );
    const verdicts = grade(plain).map((one, at) =>
      one.case.name === 'perfect-game' ? wrong[at] : one,
    );
    expect(
      pointsOf({ ...NO_PARTS, task: 'card', verdicts, rubric: new Map([['tenth', 1]]) }).earned,
    ).toBe(0.9);
  });

  test('one card that has its totals by chance, among many that are wrong, is no cause for review', () => {
    const verdicts = grade(
      plain,
      adding(() => true),
    );
    const [first] = verdicts;
    expect(
      reviewOf({
        verdicts: verdicts.with(0, { ...first, flaw: { ...first.flaw, mayBeRight: true } }),
      }),
    ).toBeUndefined();
  });

  test('a crash costs points among cases that have no open card', () => {
    const verdicts = crashing(({ name }) => name === 'random-1').filter((one) =>
      /^random-[14]$/.test(one.case.name),
    );
    const own = partsThatApply(
      DEFAULT_RUBRIC,
      'card',
      verdicts.map((one) => one.case),
      false,
    );
    const { earned, possible } = pointsOf({ ...NO_PARTS, task: 'card', verdicts, rubric: own });
    expect(earned).toBeLessThan(possible);
  });

  test('a card with every right total out of place has no mark and no diagnosis', () => {
    const inWords = (players) =>
      players.flatMap(({ name, totals }) =>
        totals.map((total) => `${name} has ${total}, ${300 - total} short`),
      );
    const unsure = { ...NO_PARTS, task: 'card', rubric, verdicts: grade(inWords) };
    expect(pointsOf(unsure).earned).toBeUndefined();
    expect(feedback(unsure)).toContain('REVIEW: the card may be right');
    expect(feedback(unsure)).not.toMatch(/FAIL|why/);
  });

  test('a right card with frames 1-5 beside frames 6-10 passes, or is for a person', () => {
    const halves = (players) =>
      players.flatMap(({ name, totals }) => [
        name,
        ...[0, 1, 2, 3, 4].map(
          (at) => `Frame ${at + 1}: ${totals[at]}   Frame ${at + 6}: ${totals[at + 5]}`,
        ),
      ]);
    const { earned, possible } = pointsOf({
      ...NO_PARTS,
      task: 'card',
      rubric,
      verdicts: grade(halves),
    });
    expect([undefined, possible]).toContain(earned);
  });

  test.each([
    'FileNotFoundException: src/gamefile.txt',
    'NumberFormatException',
    'NullPointerException',
  ])('a program that leaves the file unread and ends with %s is a review', (stderr) => {
    const verdicts = grade(() => [], right, { ending: 'crashed', stderr, skippedFile: true });
    expect(reviewOf({ verdicts })).toBe(
      'it never reads the file whose name is typed, so its scoring could not be tested',
    );
  });

  test('totals with no gaps between them, and a program with a window, are for a person', () => {
    const joined = (players) => players.map(({ name, totals }) => `${name} ${totals.join('')}`);
    const stderr = 'Exception in thread "main" java.awt.HeadlessException: ';
    expect(
      [grade(joined), grade(() => [], right, { ending: 'crashed', stderr })].map((verdicts) =>
        reviewOf({ verdicts }),
      ),
    ).toEqual([
      expect.stringContaining('the card may be right'),
      'the program may be right: it opens a window, which cannot be tested',
    ]);
  });

  test.each([
    ['asks again, and then crashes as it always does', 'No such file. File? ', 30, 10],
    ['crashes before it asks', '', 30, 0],
    ['goes on without a file, and crashes sooner', 'No such file.', 20, 0],
  ])('a program that %s', (_, more, line, points) => {
    const verdicts = CASES.map((one) =>
      judge('card', one, {
        ending: 'crashed',
        how: 'exited',
        stdout: `File? ${one.badNames ? more : ''}`,
        stderr: `NullPointerException\n\tat Bowling.main(Bowling.java:${one.badNames ? line : 30})`,
      }),
    );
    expect(pointsOf({ ...NO_PARTS, task: 'card', verdicts, rubric }).parts.get('asks_again')).toBe(
      points,
    );
  });

  test('a crash after a right card is a review, and after a wrong one is not', () => {
    const crash = { ending: 'crashed', stderr: 'ArrayIndexOutOfBoundsException' };
    expect(reviewOf({ verdicts: grade(plain, right, crash) })).toBe(
      'the card may be right: in 46 cases it has every right total, and then the program crashes',
    );
    const oneMore = (frames) => right(frames).map((total) => total + 1);
    expect(reviewOf({ verdicts: grade(plain, oneMore, crash) })).toBeUndefined();
  });

  test('a card that is half filled in when time runs out is a review', () => {
    const halfWay = (frames) => right(frames).fill(0, 5);
    expect(reviewOf({ verdicts: grade(plain, halfWay, { ending: 'timed-out' }) })).toContain(
      'it was cut short when time ran out. Try a longer --timeout',
    );
  });

  test('a program that takes the first name for "Press Enter" is a review', () => {
    const ranOut = { ending: 'crashed', stderr: 'NoSuchElementException', skippedFile: true };
    const asked = grade(plain).filter((one) => one.case.badNames);
    const others = grade(() => [], right, ranOut).filter((one) => !one.case.badNames);
    expect(reviewOf({ verdicts: [...others, ...asked] })).toContain('it never reads the file');
  });

  test('a program that reads its file has asked again, though it prints no card', () => {
    const verdicts = grade(() => ['Saved to a file'], right, { skippedFile: false });
    expect(pointsOf({ ...NO_PARTS, task: 'card', verdicts, rubric }).parts.get('asks_again')).toBe(
      10,
    );
  });

  test('a card without its last player is not said to have only the first', () => {
    const causes = causesOf(grade((players) => card(players.slice(0, -1))));
    expect(causes.map(({ summary }) => summary)).toEqual([
      "a player's scores were not found in what it printed",
    ]);
  });

  test('a card with no scores, or with wrong ones, gets its mark', () => {
    const inWords = (players) => players.map(({ name }) => `${name} bowled well`);
    const swapped = (players) =>
      plain(players.map((one, at) => ({ ...one, name: players.at(at - 1).name })));
    const verdicts = [grade(inWords), grade(plain, steps), grade(swapped)];
    expect(verdicts.map((verdicts) => reviewOf({ verdicts }))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe('the evidence for a mistake', () => {
  const opens = (count) => Array(count).fill([0, 0]);
  const summaryFor = (...games) =>
    causesOf(
      games.map(([frames, totals]) =>
        judge(
          'totals',
          { name: 'own', players: [{ name: '', frames }] },
          { ending: 'finished', stdout: JSON.stringify(totals), stderr: '' },
        ),
      ),
    ).map(({ summary }) => summary);
  const noBonus = (pins) => [
    [[7, 3], [pins, 0], ...opens(8)],
    [10, ...Array(9).fill(10 + pins)],
  ];

  test('is not one game', () => {
    expect(summaryFor(noBonus(4))).toEqual(['the totals first go wrong at a spare']);
  });

  test('names both of two that give the same numbers', () => {
    expect(summaryFor(noBonus(4), noBonus(5))).toEqual([
      'strikes and spares earn no bonus; or else a spare earns no bonus ball',
    ]);
  });
});

test("a mistake is named only if it fits every player's totals on the card", () => {
  const opens = Array(8).fill([0, 0]);
  const players = [
    { name: 'Sam Sneed', frames: [...Array(9).fill([10]), [10, 10, 10]] },
    { name: 'Jo March', frames: [[10], [4, 3], ...opens] },
  ];
  const stdout = `Sam Sneed 20 40 60 80 100 120 140 160 180 210\nJo March 17${' 24'.repeat(9)}`;
  const verdict = judge(
    'card',
    { name: 'own', players },
    {
      ending: 'finished',
      stdout,
      stderr: '',
    },
  );
  // Sam's totals alone would fit a strike that earns only one bonus ball.
  expect(causesOf([verdict])[0].summary).toBe('the totals first go wrong at a strike');
});

describe('one card', () => {
  const [testCase] = CASES;
  const [ann, bo, cy] = testCase.players;
  const line = ({ name }, { frames }, gap = ' ') => `${name} ${right(frames).join(gap)}\n`;
  const flawIn = (stdout, ending = {}) =>
    judge('card', testCase, { ending: 'finished', how: '', stdout, stderr: '', ...ending }).flaw;
  const whole = (gap) => [ann, bo, cy].map((player) => line(player, player, gap)).join('');

  test('says whose scores were given to whom', () => {
    expect(flawIn(line(ann, bo) + line(bo, ann) + line(cy, cy)).reason).toBe(
      `${bo.name}'s scores are shown as ${ann.name}'s`,
    );
  });

  test('may have six small numbers between totals, and not seven', () => {
    expect([6, 7].map((count) => flawIn(whole(` ${'10 '.repeat(count)}`)) === undefined)).toEqual([
      true,
      false,
    ]);
  });

  test('passes after a quiet exit with any status, and not after a signal', () => {
    const endings = [false, true].map((wasKilled) => ({ ending: 'crashed', wasKilled }));
    expect(endings.map((ending) => flawIn(whole(), ending)?.kind)).toEqual([undefined, 'crashed']);
  });
});

test('the table on the screen shows ids only where two students have one name', () => {
  const tableOf = (...names) =>
    gradebookReport(
      names.map((student, at) => ({
        ...NO_PARTS,
        task: 'totals',
        verdicts: [{ case: CASES[0] }],
        student,
        id: `70${at}`,
      })),
      new Map(),
    ).text();
  expect(tableOf('lee', 'lee')).toMatch(/ 700\n.* 701\n/);
  expect(tableOf('lee', 'ray')).not.toContain('700');
});

test('a percentage is rounded to one decimal', () => {
  const { value } = gradebookColumns(new Map()).find(({ name }) => name === 'percent');
  expect(value({ task: 'totals', verdicts: [{}, {}, { flaw: {} }] })).toBe(66.7);
});
