import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BowlingLane, drawScoreCard, formatDiagnostic, writeCsv } from '../src/index.js';
import { READERS } from '../src/input/readers.js';
import { declaredBy } from '../src/parse/settle/declared.js';
import { TextFile } from '../src/input/text-file.js';
import { gamesReport } from '../src/render/games.js';
import { writeMarksGame } from '../src/render/marks.js';
import { ABSENCES, entryOf, TotalOnly, withEntries } from '../src/score/game.js';
import { replay, totalsSoFar } from '../src/score/replay.js';
import { read } from './support/games.js';
import { anyGame, firstBalls, holds, naiveTotals } from './support/naive.js';
import { NAMES, TEN, WRITERS } from './support/writers.js';

const anyCard = fc.array(anyGame, { minLength: 1, maxLength: 4 });
const anyPartGame = fc.tuple(anyGame, fc.nat(21)).map(([game, count]) => firstBalls(game, count));

const settled = (player) =>
  TEN.map((frame) => player.getScore(frame)).filter((score) => score !== undefined);

test('a lane agrees with the naive scorer after every ball', () => {
  holds(
    fc.property(anyGame, (game) => {
      const lane = new BowlingLane();
      game.flat().forEach((pins, index, balls) => {
        lane.dropPins(pins);
        const scores = TEN.map((frame) => lane.score(frame)).filter(Boolean);
        expect(scores.map(Number)).toEqual(naiveTotals(balls.slice(0, index + 1)));
        expect(lane.gameOver()).toBe(index === balls.length - 1);
      });
    }),
  );
});

test('totals so far count every unthrown ball as 0', () => {
  holds(
    fc.property(anyPartGame, (frames) => {
      expect(totalsSoFar(frames)).toEqual(
        naiveTotals([...frames.flat(), ...Array(21).fill(0)]).slice(0, frames.length),
      );
    }),
  );
});

describe.each(Object.entries(WRITERS))('%s', (format, write) => {
  const accept = { 'pin counts': ['ambiguous-ten'], 'csv by frame': ['miss-first'] }[format];
  test('reads back what was written', () => {
    holds(
      fc.property(anyCard, (card) => {
        const { games, diagnostics } = read(write(card), { accept });
        const expected = (format === 'json' ? card.slice(0, 1) : card).map((game, index) => [
          NAMES[index],
          game,
          naiveTotals(game.flat()),
        ]);
        expect(diagnostics).toEqual([]);
        expect(
          games.map(({ players }) =>
            players.map((player) => [player.getName(), player.getFrames(), settled(player)]),
          ),
        ).toEqual([expected]);
      }),
    );
  });

  test('never throws when damaged, and points inside the file', () => {
    const junk = fc.oneof(
      fc.constantFrom('', ...'0159X/-F ,;"\n\r\t:|#[]{(\u001b\u00e9', '10', '99'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    holds(
      fc.property(
        anyCard,
        fc.array(fc.tuple(fc.nat(), fc.nat(4), junk), { minLength: 1, maxLength: 5 }),
        (card, edits) => {
          const text = edits.reduce(
            (whole, [at, cut, put]) =>
              whole.slice(0, at % (whole.length + 1)) +
              put +
              whole.slice((at % (whole.length + 1)) + cut),
            write(card),
          );
          const { games, diagnostics } = read(text);
          const fileLines = text.split(/\r\n?|\n/);
          expect(games.length + diagnostics.length).toBeGreaterThan(0);
          for (const { line, column, text: shown } of diagnostics.flatMap(
            ({ place }) => place ?? [],
          )) {
            expect(shown.replace(/\s/g, '')).toBe(fileLines[line - 1].replace(/\s/g, ''));
            expect(column >= 1 && column <= shown.length + 1).toBe(true);
          }
          const printed = [
            ...diagnostics.map(formatDiagnostic),
            ...games.map(({ players }) => drawScoreCard(players)),
            writeCsv(games),
          ];
          expect(printed.join('')).not.toMatch(/[^\P{Cc}\n]/u);
        },
      ),
      200,
    );
  });
});

test('a class file that lost a ball in frames 1-9 always gets a diagnostic', () => {
  holds(
    fc.property(anyCard, fc.nat(8), fc.nat(), (card, frame, ball) => {
      const rows = WRITERS.class(card).split('\n');
      const words = rows[1 + card.length + frame].split(' ');
      const damaged = rows.with(
        1 + card.length + frame,
        words.toSpliced(1 + (ball % (words.length - 1)), 1).join(' '),
      );
      expect(read(damaged.join('\n')).diagnostics).not.toEqual([]);
    }),
  );
});

describe('what bowl-card writes', () => {
  const flag = (frames) =>
    frames.map(([first, ...rest]) => [
      first === 0 ? { pins: 0, foul: true } : first === 7 ? { pins: 7, split: true } : first,
      ...rest,
    ]);
  const awkward = fc.array(
    fc.constantFrom(...'=+-@\'",;:|#/[{ X7é', 'Total', 'Name,Score', '2026-03-05 ', '1. '),
    { minLength: 1, maxLength: 6 },
  );
  const anyName = awkward.map((parts) => parts.join('').replace(/ +/g, ' ').trim()).filter(Boolean);
  const anyPlayer = fc
    .tuple(anyName, anyPartGame)
    .map(([name, frames]) => replay(name, flag(frames)));
  const maybe = (value) => fc.option(value, { nil: undefined });
  const anyResult = (name) =>
    fc.oneof(
      anyPartGame.map((frames) => entryOf(replay(name, flag(frames))).result),
      fc.integer({ min: 1, max: 300 }).map((total) => entryOf(new TotalOnly(name, total)).result),
      fc.record({
        kind: fc.constant('not-bowled'),
        absence: fc.constantFrom(...ABSENCES),
        standIn: maybe(fc.nat(300)),
      }),
    );
  const anyEntry = fc.oneof(anyName, fc.constantFrom('Sam', 'Vacant')).chain((name) =>
    fc.record({
      name: fc.constant(name),
      team: maybe(anyName),
      notes: anyName,
      result: anyResult(name),
    }),
  );
  const anyExport = fc.array(
    fc
      .record({
        source: fc.oneof(anyName, fc.constant('a.txt')),
        number: fc.nat(2),
        date: maybe(anyName),
        week: maybe(fc.nat(2)),
        hasRefusedPlayer: fc.boolean(),
        entries: fc.array(anyEntry, { minLength: 1, maxLength: 4 }),
      })
      .map((game) => ({ ...game, ...withEntries(game.entries) })),
    { minLength: 1, maxLength: 3 },
  );
  const json = gamesReport('json', {}, undefined);

  test.each([
    ['CSV', writeCsv],
    ['CSV for Excel', (games) => writeCsv(games, { excel: true })],
    ['JSON', (games) => json.start + json.games(games) + json.end()],
  ])('as %s reads back whole', (_, write) => {
    holds(
      fc.property(anyExport, (games) => {
        const found = read(write(games)).games;
        const derived = { day: undefined, isNumbered: undefined, isWeekInSource: undefined };
        expect(found.map((game) => ({ ...game, ...derived }))).toEqual(games);
      }),
    );
  });

  test('as marks reads back at any point in a game', () => {
    holds(
      fc.property(
        anyPlayer,
        (player) =>
          void expect(read(writeMarksGame([player])).games.map(({ players }) => players)).toEqual([
            [player],
          ]),
      ),
      300,
    );
  });
});

test('a file reads the same in pieces of any size', () => {
  const anyWriter = fc.constantFrom(...Object.values(WRITERS));
  const accept = ['ambiguous-ten', 'miss-first'];
  holds(
    fc.property(
      anyCard,
      anyWriter,
      fc.constantFrom('utf8', 'utf16le'),
      fc.integer({ min: 1, max: 90 }),
      (card, write, encoding, size) => {
        const bytes = Buffer.from(
          `\ufeff${'# padding\n'.repeat(110)}${write(card)}`.replaceAll('\n', '\r\n'),
          encoding,
        );
        const result = { games: [], diagnostics: [], notes: [] };
        const sink = {
          game: (game) => result.games.push(game),
          diagnostic: (found) => result.diagnostics.push(found),
          refused() {},
        };
        const file = new TextFile(READERS, sink, { ...declaredBy({ accept }), source: 'file.txt' });
        const reused = Buffer.alloc(size);
        for (let at = 0; at < bytes.length; at += size)
          file.write(reused.subarray(0, bytes.copy(reused, 0, at)), at + size >= bytes.length);
        expect(result.games).toHaveLength(1);
        expect(result).toEqual(read(bytes, { accept }));
      },
    ),
  );
});
