import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BowlingLane, Player, standings, writeCsv } from '../../src/index.js';
import { folderWith, run } from '../support/command.js';
import { BALL_HEADER, FRAME_HEADER, read, summary } from '../support/games.js';
import { holds } from '../support/naive.js';
import { NAIVE_SCORINGS } from '../support/naive-scorings.js';
import { NAMES, TEN } from '../support/writers.js';

const NO_TAP = '9 9 72 8/ 9 X 81 9 9 999';
const CURRENT = 'X 7/ 9- X X 81 9/ X 72 81';
const totalsOf = (player) => TEN.map((frame) => player.getScore(frame));

test.each([
  ['no-tap', NO_TAP, [27, 46, 55, 75, 103, 122, 131, 161, 191, 221]],
  ['current-frame', CURRENT, [30, 47, 56, 86, 116, 125, 144, 174, 183, 192]],
])('%s scores a game that was worked by hand', (scoring, marks, totals) => {
  const { games, diagnostics } = read(`Ann: ${marks}`, { scoring });
  expect([totalsOf(games[0].players[0]), diagnostics]).toEqual([totals, []]);
});

describe.each(Object.entries(NAIVE_SCORINGS))('%s', (scoring, naive) => {
  const bowl = (game) => {
    const player = new Player('Ann', '', scoring);
    game.forEach(([ball1, ball2, ball3], at) => {
      player.storeBallsThrown(ball1, ball2, at + 1, ball3);
      player.calculateFrameScore(at + 1);
    });
    return player;
  };

  test('every legal tenth is scored, after each kind of ninth, and no other is', () => {
    const faults = [];
    for (const ninth of [[10], naive.early.find((frame) => frame.length === 1), [4, 6], [3, 2]]) {
      for (const tenth of naive.candidates) {
        const game = [...Array(7).fill([1, 2]), [10], ninth, tenth];
        let totals;
        try {
          totals = totalsOf(bowl(game));
        } catch {
          totals = [];
        }
        // `Player` takes the 0 of "10 0" as notation.
        const isLegal = naive.isTenth(tenth) || (tenth.join() === '10,0' && naive.isTenth([10]));
        const right = isLegal ? String(totals) === String(naive.totals(game)) : !totals[9];
        if (!right) faults.push(`${ninth} ${tenth}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test('a lane agrees with the naive scorer after every ball, and after undoing one', () => {
    holds(
      fc.property(naive.anyGame, (game) => {
        const lane = new BowlingLane(scoring);
        const thrown = [];
        for (const frame of game) {
          thrown.push([]);
          for (const pins of frame) {
            expect(lane.gameOver()).toBe(false);
            lane.dropPins(pins);
            lane.undo();
            lane.dropPins(pins);
            thrown.at(-1).push(pins);
            const scores = TEN.map((number) => lane.score(number)).filter(Boolean);
            expect(scores.map(Number)).toEqual(naive.totals(thrown));
          }
        }
        expect(lane.highestPossibleScore()).toBe(naive.totals(game)[9]);
        expect(lane.getPlayer().getFrames()).toEqual(game);
      }),
      30,
    );
  });

  const lines = (card, lineOf) => card.map((game, at) => `${lineOf(game, NAMES[at])}\n`).join('');
  const filled = (frame) => (frame.length === 1 ? [...frame, 0] : frame);
  const ROLLS = `Name,${Array.from({ length: 21 }, (_, at) => `Roll ${at + 1}`).join()}`;
  const WRITERS = {
    class: (card) =>
      `${card.length}\n${lines(card, (_, name) => name)}${TEN.map((frame, at) => `${frame} ${card.flatMap((game) => filled(game[at])).join(' ')}\n`).join('')}`,
    marks: (card) => lines(card, (game, name) => `${name}: ${game.map(naive.marks).join(' ')}`),
    'marks with no colon': (card) =>
      lines(card, (game, name) => [name, ...game.map(naive.marks)].join(', ')),
    'marks with no separators': (card) =>
      lines(card, (game, name) => `${name}: ${game.map(naive.marks).join('')}`),
    'pin counts': (card) => lines(card, (game, name) => [name, ...game.flat()].join()),
    'csv by frame': (card) =>
      `${FRAME_HEADER}\n${lines(card, (game, name) => [name, ...game.map(naive.marks)].join())}`,
    'csv by ball': (card) =>
      `${BALL_HEADER}\n${lines(card, (game, name) => [name, ...game.flatMap(filled)].join())}`,
    'csv by roll': (card) =>
      `${ROLLS}\n${lines(card, (game, name) => [name, ...game.flatMap(filled)].join())}`,
    'csv of marks': (card) =>
      `Name,Marks\n${lines(card, (game, name) => `${name},${game.map(naive.marks).join(' ')}`)}`,
    json: (card) => JSON.stringify(card.map((frames, at) => ({ name: NAMES[at], frames }))),
  };

  test.each(Object.keys(WRITERS))('%s is read', (format) => {
    holds(
      fc.property(fc.array(naive.anyGame, { minLength: 1, maxLength: 3 }), (card) => {
        // A short run with no X could be any number or date, so the manual asks for spaces.
        fc.pre(!/: [\d/-]{1,18}$/m.test(WRITERS[format](card)));
        const expected = card.map((game, at) => [NAMES[at], game, naive.totals(game)]);
        const seen = ({ games, diagnostics }) => [
          games.flatMap(({ players }) =>
            players.map((player) => [player.getName(), player.getFrames(), totalsOf(player)]),
          ),
          diagnostics,
        ];
        const first = read(WRITERS[format](card), {
          scoring,
          accept: ['ambiguous-ten', 'miss-first'],
        });
        expect(seen(first)).toEqual([expected, []]);
        // The export does not depend on the format that was read.
        if (format === 'marks') expect(seen(read(writeCsv(first.games)))).toEqual([expected, []]);
      }),
      40,
    );
  });
});

test('a scoring that does not exist is refused in words', () => {
  expect(() => new BowlingLane('notap')).toThrow(
    'A scoring is one of traditional, no-tap, no-tap-8, no-tap-7, current-frame.',
  );
});

const classGame = (frames) =>
  `1\nAnn\n${frames.map((balls, at) => `${at + 1} ${balls}\n`).join('')}`;
const NO_TAP_CLASS = classGame([
  '9 0',
  '9 0',
  '7 2',
  '8 2',
  '9 0',
  '10 0',
  '8 1',
  '9 0',
  '9 0',
  '9 9 9',
]);
const hintOf = (text, options) => read(text, options).diagnostics[0].hint;

test.each([
  ['marks', `Ann: ${NO_TAP}`, 'no-tap'],
  ['a class file', NO_TAP_CLASS, 'no-tap'],
  ['a table', `${FRAME_HEADER}\nAnn,8,9,72,7/,9,X,61,9,9,888`, 'no-tap-8'],
])('a no-tap game in %s is refused as traditional, and the hint names it', (_, text, name) => {
  expect(read(text).games).toEqual([]);
  expect(hintOf(text)).toMatch(
    new RegExp(`^Under ${name} scoring the game would be whole\\. .* --scoring ${name} \\(`),
  );
});

test('a no-tap game in pin counts is refused as traditional', () => {
  expect(read('Ann: 9 9 7 2 8 2 9 10 8 1 9 9 9 9 9').games).toEqual([]);
});

test('a game that no-tap would not mend has no such hint', () => {
  expect(hintOf('Ann: 9 9/ 72 8/ 9- X 81 9- 9- 9-')).toBe('Add the ball; write 0 for a miss.');
});

test('a recorded total that another scoring gives is pointed out', () => {
  expect(hintOf(`Name,Marks,Total\nAnn,${CURRENT},192`)).toContain(
    'Under current-frame scoring the game would make 192. The balls were used. Correct the ball or the total that is wrong. Or run again with --scoring current-frame (it is current-frame).',
  );
});

test.each([
  ['current-frame', 'Ann: X 7/ 9- X X 81 9/ X 72 8/5', 'there are no fill balls'],
  ['current-frame', 'Ann: X 7/ 9- X X 81 9/ X 72 XXX', 'there are no fill balls'],
  ['current-frame', classGame([...Array(9).fill('1 1'), '8 2 0']), 'there are no fill balls'],
  ['current-frame', classGame([...Array(9).fill('1 1'), '10 10 10']), 'there are no fill balls'],
  ['no-tap', 'Ann: 9/ 9 72 8/ 9 X 81 9 9 999', '9 pins or more on a fresh rack is a strike'],
  ['no-tap', 'Ann: 9 9 72 8/ 9 X 81 9 9 9/9', '9 pins or more on a fresh rack is a strike'],
  ['no-tap-8', classGame(['8 1', ...Array(9).fill('1 1')]), '8 pins or more on a fresh rack'],
])('under %s, %j is refused with the reason', (scoring, text, reason) => {
  expect(read(text, { scoring }).games).toEqual([]);
  expect(hintOf(text, { scoring })).toContain(reason);
});

test('a current-frame table needs no column for a fill ball', () => {
  const text = `${BALL_HEADER.replace(',f10b3', '')}\nAnn${',10,'.repeat(10)}`;
  expect([summary(text, { scoring: 'current-frame' }), summary(text)]).toEqual([
    'Ann=300',
    'Ann=- 2:unfinished-game',
  ]);
});

test.each([
  `Scoring: No Tap\nAnn: ${NO_TAP}\nScoring: traditional\nBo: ${CURRENT}`,
  `# scoring 9-pin no-tap\n${NO_TAP_CLASS}# Scoring: traditional\n${classGame(['10 0', '7 3', '9 0', '10 0', '10 0', '8 1', '9 1', '10 0', '7 2', '8 1']).replace('Ann', 'Bo')}`,
  `Name,Marks,Scoring\nAnn,${NO_TAP},no-tap\nBo,${CURRENT},`,
])("a file's own word on the scoring holds for its games: %j", (text) => {
  expect(summary(text)).toBe('Ann=221 ; Bo=161');
});

test.each([
  [`Scoring: World Bowling\nAnn: ${CURRENT}`, '2:unknown-scoring'],
  [`# Scoring: 9-pin\n${classGame(Array(10).fill('9 0'))}`, '3:unknown-scoring'],
  [`Name,Marks,Scoring\nAnn,${CURRENT},curent frame`, '2:unknown-scoring'],
])('a scoring that is not known is asked about: %j', (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test('a JSON record may name its scoring', () => {
  const frames = NO_TAP.split(' ');
  expect(summary(JSON.stringify({ name: 'Ann', scoring: 'no-tap', frames }))).toBe('Ann=221');
});

test('a total without balls keeps its scoring in an export', () => {
  const { games } = read('Name,Score\nAnn,221', { scoring: 'no-tap' });
  expect(read(writeCsv(games)).games[0].players[0].getScoring().name).toBe('no-tap');
});

describe('through the command', () => {
  const files = { 'tap.txt': `Ann: ${NO_TAP}\n`, 'plain.txt': `Bo: ${CURRENT}\n` };

  test('the card tells a no-tap strike from a real one, and says the scoring', async () => {
    const { stdout } = await run('tap.txt --scoring no-tap --explain', { cwd: folderWith(files) });
    expect(stdout).toContain(`
| Ann          |9 x|9 x|7 2|8 /|9 x|  X|8 1|9 x|9 x|x x x|       |
|              | 27| 46| 55| 75|103|122|131|161|191|  221|   221 |
+--------------+---+---+---+---+---+---+---+---+---+-----+-------+
No-tap scoring: 9 pins or more is a strike, marked x if any stood

Ann, by no-tap scoring
  frame 1   9    10 + 10 + 7 = 27   total 27   bonus balls 10 and 7
`);
  });

  test('a current-frame card has two boxes in the tenth, and nothing pending', async () => {
    const cwd = folderWith(files);
    const { stdout } = await run('plain.txt --scoring current-frame --explain', { cwd });
    expect(stdout).toContain('|7 2|  8 1|');
    expect(stdout).toContain('Current-frame scoring\n');
    expect(stdout).toMatch(/10 \+ 20 = 30 +total 30 +a strike is 30\n.*7 \+ 3 \+ 7 = 17 .*again/);
    const through = await run('plain.txt --scoring current-frame --through 2', { cwd });
    expect(through.stdout).toContain('| 30| 47|   |');
  });

  test.each(['csv', 'json', 'xlsx', 'txt --format class'])(
    'an export as %s keeps its scoring, whatever is asked for later',
    async (ending) => {
      const cwd = folderWith(files);
      await run(`tap.txt --scoring no-tap -o out.${ending}`, { cwd });
      const name = `out.${ending.split(' ')[0]}`;
      for (const flag of ['', ' --scoring current-frame']) {
        const { stdout, stderr } = await run(`${name} --strict --format csv${flag}`, { cwd });
        expect([stdout, stderr]).toEqual([expect.stringMatching(/,221,complete,.*,no-tap\n$/), '']);
      }
    },
  );

  test.each(['csv', 'json'])('a traditional %s export stays so under the flag', async (format) => {
    const cwd = folderWith(files);
    await run(`plain.txt -o out.${format}`, { cwd });
    const { stdout } = await run(`out.${format} --scoring current-frame`, { cwd });
    expect(stdout).toContain('|   161 |');
  });

  test.each([
    ['tap.txt --format html', 'No-tap scoring: 9 pins or more is a strike, marked x if any stood.'],
    ['standings tap.txt --format html', 'No-tap scoring: 9 pins or more is a strike.'],
  ])('the page of %s says the scoring', async (words, notice) => {
    const { stdout } = await run(`${words} --scoring no-tap`, { cwd: folderWith(files) });
    expect(stdout).toContain(notice);
  });

  const mixed = {
    'a.txt': `Scoring: no-tap\nAnn: ${NO_TAP}\nScoring: traditional\nBo: ${CURRENT}`,
  };

  test('the class format says where the scoring changes back', async () => {
    const { stdout } = await run('a.txt --format class', { cwd: folderWith(mixed) });
    expect(summary(stdout)).toBe('Ann=221 ; Bo=161');
  });

  test('a sheet starts from the games of one scoring', async () => {
    const { stderr } = await run('sheet a.txt', { cwd: folderWith(mixed) });
    expect(stderr).toContain('it starts from 1 of 2 games');
  });

  const league = {
    'rules.csv': 'Setting,Value\nScoring,No-tap',
    'scores.csv': `Week,Lane,Team,Bowler,Marks\n1,1,Owls,Ann,${NO_TAP}\n1,2,Hawks,Bo,${'72 '.repeat(10)}`,
  };

  test("a league's games are read by its rules' scoring", async () => {
    const { stdout, stderr } = await run('league .', { cwd: folderWith(league) });
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/No-tap scoring[^]*Owls +2 +0 +100.0 +221/),
      '',
    ]);
  });

  test('a flag that goes against the rules is an error', async () => {
    const { stderr } = await run('league . --scoring no-tap-8', { cwd: folderWith(league) });
    expect(stderr).toContain('the rules say no-tap scoring, but no-tap-8 was asked for');
  });

  test("a file that goes against the league's scoring is warned of", async () => {
    const later = `Scoring: traditional\nWeek,Lane,Team,Bowler,Score\n2,1,Owls,Ann,150\n2,2,Hawks,Bo,140`;
    const { stderr } = await run('league .', { cwd: folderWith({ ...league, 'w2.csv': later }) });
    expect(stderr).toContain("this file's games are traditional, and the league's are no-tap");
  });
});

test('statistics count only real strikes, and the pins that fell', () => {
  const [ann] = standings(read(`Ann: ${NO_TAP}`, { scoring: 'no-tap' }).games);
  // Twelve fresh racks: 9 9 7 8 9 10 8 9 9 9 9 9. Three of them had a second ball.
  expect(ann).toMatchObject({ strikes: 1, spares: 1, spareChances: 3, openFrames: 2 });
  expect(ann.firstBallAverage).toBeCloseTo(105 / 12, 1);
});
