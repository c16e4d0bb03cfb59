// A million player-games, in each format.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import {
  at,
  beside,
  CARD,
  linesOf,
  measure,
  node,
  PEER,
  race,
  report,
  time,
  versus,
} from './measure.js';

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
const marks = [];
let header;
for await (const row of linesOf('output0')) {
  const [cells] = row.includes('"') ? parse(row) : [row.split(',')];
  if (!header) {
    header = cells;
    continue;
  }
  assert.ok(row.startsWith(`${(await peerRows.next()).value},`), `the peer disagrees on ${row}`);
  const [player, game] = ['player', 'marks'].map((name) => cells[header.indexOf(name)]);
  marks.push(`${player}: ${game}\n`);
}
writeFileSync(at('marks.txt'), marks.splice(0).join(''));
node([CARD, 'big.txt', '--format', 'csv'], 'export.csv');

const files = ['big.txt', 'unique.txt', 'marks.txt', 'export.csv'];
const times = race(3, ...files.map((file) => [CARD, 'check', file]), [PEER, 'check', 'big.txt']);
assert.equal(readFileSync(at(`output${files.length}`), 'utf8'), '1000000\n');
files.forEach((file, index) => {
  assert.match(readFileSync(at(`output${index}`), 'utf8'), /1,000,000 player-games\), 0 refused/);
  versus(`check ${file}`, [times[index], times.at(-1)], 'peer');
});

for (const work of beside.length > 0
  ? ['check big.txt', 'check marks.txt', 'check export.csv', 'big.txt --format csv']
  : []) {
  const [ours, ...theirs] = race(
    3,
    ...[CARD, ...beside].map((command) => [command, ...work.split(' ')]),
  );
  theirs.forEach((seconds, index) => versus(work, [ours, seconds], beside[index]));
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
