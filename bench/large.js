// A million player-games, in each format.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { at, CARD, linesOf, measure, node, PEER, race, report, time, versus } from './measure.js';

const NAMES = [
  'José Muñoz',
  "Mary-Jo O'Neil",
  'Player 3',
  'Zoë Ångström',
  '山田 太郎',
  'J. R. Smith Jr.',
  'Lee, Ann',
  'Seán O’Neil',
  'Malcolm X',
  'Bo',
  'Ana María de la Cruz',
];

/** Games under names as people have them, or with `isUnique` under a million different ones. */
function classFile(file, games, isUnique) {
  node([CARD, 'generate', '--players', '4', '--games', games, '--seed', '1'], file);
  let count = 0;
  const name = () => NAMES[count++ % NAMES.length] + (isUnique ? ` ${count.toString(36)}a` : '');
  writeFileSync(at(file), readFileSync(at(file), 'utf8').replace(/^[A-Z].*/gm, name));
}

classFile('big.txt', '250000', false);
classFile('unique.txt', '250000', true);
classFile('tenth.txt', '25000', false);

versus(
  'writing CSV',
  race(3, [CARD, 'big.txt', '--format', 'csv'], [PEER, 'csv', 'big.txt']),
  'peer',
);
const peerRows = linesOf('output1')[Symbol.asyncIterator]();
const [marks, frames] = [[], ['Name,1,2,3,4,5,6,7,8,9,10,Total\n']];
let header;
for await (const row of linesOf('output0')) {
  const [cells] = row.includes('"') ? parse(row) : [row.split(',')];
  if (!header) {
    header = cells;
    continue;
  }
  assert.ok(row.startsWith(`${(await peerRows.next()).value},`), `the peer disagrees on ${row}`);
  const [player, game, total] = ['player', 'marks', 'total'].map(
    (name) => cells[header.indexOf(name)],
  );
  marks.push(`${player}: ${game}\n`);
  frames.push(stringify([[player, ...game.split(' '), total]]));
}
writeFileSync(at('marks.txt'), marks.splice(0).join(''));
writeFileSync(at('frames.csv'), frames.splice(0).join(''));
node([CARD, 'big.txt', '--format', 'csv'], 'export.csv');

const files = ['big.txt', 'unique.txt', 'marks.txt', 'frames.csv', 'export.csv'];
const times = race(3, ...files.map((file) => [CARD, 'check', file]), [PEER, 'check', 'big.txt']);
assert.equal(readFileSync(at(`output${files.length}`), 'utf8'), '1000000\n');
files.forEach((file, index) => {
  assert.match(readFileSync(at(`output${index}`), 'utf8'), /1,000,000 player-games\), 0 refused/);
  versus(`check ${file}`, [times[index], times.at(-1)], 'peer');
});

const rows = Array.from({ length: 1_000_000 }, (_, at) => {
  const date = new Date(Date.UTC(2000, 0, 1 + Math.floor(at / 120))).toISOString().slice(0, 10);
  return [date, NAMES[at % 6], 90 + ((at * at) % 139)];
});
writeFileSync(at('totals.csv'), `Date,Player,Score\n${stringify(rows.splice(0))}`);
versus('check totals.csv', [race(3, [CARD, 'check', 'totals.csv'])[0], times.at(-1)], 'peer');

// Other built checkouts, such as those of releases, to see whether speed has slipped.
const others = process.env.BESIDE?.split(delimiter) ?? [];
if (others.length > 0) {
  node([CARD, 'generate', '--players', '4', '--games', '250000', '--seed', '1'], 'plain.txt');
  const commands = [CARD, ...others.map((root) => resolve(root, 'bin/bowl-card.js'))];
  for (const work of [
    'check plain.txt',
    'check marks.txt',
    'check totals.csv',
    'big.txt --format csv',
  ]) {
    const [ours, ...theirs] = race(3, ...commands.map((command) => [command, ...work.split(' ')]));
    theirs.forEach((seconds, index) => versus(work, [ours, seconds], others[index]));
  }
}

for (const [work, ...words] of [
  ['check', 'check'],
  ['CSV', '--format', 'csv'],
  ['cards'],
  ['standings', 'standings'],
]) {
  const [big, tenth] = ['big.txt', 'tenth.txt'].map((file) => measure([...words, file]));
  report(
    `peak memory, ${work}`,
    `${Math.round(big.megabytes)} MB in ${time(big.seconds)}`,
    `a tenth of the input ${Math.round(tenth.megabytes)} MB`,
  );
}
for (const file of files.slice(1)) {
  report(`peak memory, check ${file}`, `${Math.round(measure(['check', file]).megabytes)} MB`);
}
