// Damage one line of a good file, and no game may vanish or change in silence.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { read } from '../support/games.js';
import { anyGame, holds, naiveTotals } from '../support/naive.js';
import { NAMES, WRITERS } from '../support/writers.js';

const totalOf = (game) => naiveTotals(game.flat())[9];
const rows = (header, scores, cellsOf) =>
  `${header}\n${scores.map((score, index) => `${cellsOf(NAMES[index], score)}\n`).join('')}`;

const FORMATS = {
  ...Object.fromEntries(Object.entries(WRITERS).filter(([format]) => format !== 'json')),
  totals: (card) => rows('Name,Score', card, (name, game) => [name, totalOf(game)]),
  'dated totals': (card) =>
    rows('Date,Name,Score', card, (name, game) => ['2026-03-05', name, totalOf(game)]),
  aligned: (card) =>
    rows(
      'Name              Game 1  Series',
      card,
      (name, game) => name.padEnd(18) + `${totalOf(game)}`.padEnd(8) + totalOf(game),
    ),
  recap: (card) =>
    rows('Name,Game 1,Series', card, (name, game) => [name, totalOf(game), totalOf(game)]),
};

const EDITS = {
  drop: (line, at) => line.slice(0, at) + line.slice(at + 1),
  add: (line, at, char) => line.slice(0, at) + char + line.slice(at),
  change: (line, at, char) => line.slice(0, at) + char + line.slice(at + 1),
  cut: (line, at) => `${line.slice(0, at)}\n`,
  join: (line) => line.slice(0, -1),
};

/** Cut this short, a line is a title with a day or a number in it, or a bowler who did not come. */
const EMPTIED = /^(2026[\d-]*)?[^\dX/-]*[\d/-]{0,6}\W*$/;

test.each(Object.entries(FORMATS))('%s', (format, write) => {
  // A total under 40 is no likelier a score than a lane or a week.
  const anyCard = fc.array(
    anyGame.filter((game) => totalOf(game) >= 40),
    { minLength: 3, maxLength: 4 },
  );
  const anyEdit = fc.tuple(
    fc.constantFrom(...Object.values(EDITS)),
    fc.nat(),
    fc.nat(),
    fc.constantFrom(...'0159X/-o ,;":'),
  );
  holds(
    fc.property(anyCard, fc.array(anyEdit, { minLength: 20, maxLength: 20 }), (card, edits) => {
      const lines = write(card).split(/(?<=\n)/);
      for (const [edit, which, at, char] of edits) {
        const line = lines[which % lines.length];
        const damaged = edit(line, at % line.length, char);
        const text = lines.with(which % lines.length, damaged).join('');
        const { games, diagnostics } = read(text);
        const isEmptied = edit === EDITS.cut && EMPTIED.test(damaged);
        if (diagnostics.length > 0 || isEmptied || damaged.includes(' //')) continue;
        const players = games.flatMap((game) => game.players);
        expect([text, players.length]).toEqual([text, card.length]);
        // A slip among the figures can leave another legal game, which is a clean file. A letter
        // can only by joining a figure to the name.
        const changed = players.filter(
          (player, index) => player.getTotal() !== totalOf(card[index]),
        );
        const isLetter = char === 'o' && (edit === EDITS.add || edit === EDITS.change);
        const isRenamed = changed.some((player) => !NAMES.includes(player.getName()));
        const mayChange = isLetter && !isRenamed ? 0 : format.startsWith('class') ? card.length : 1;
        expect([text, changed.length <= mayChange]).toEqual([text, true]);
        for (const player of changed.filter((one) => one.getFrames)) {
          expect([text, player.getTotal()]).toEqual([text, totalOf(player.getFrames())]);
        }
      }
    }),
    25,
  );
});
