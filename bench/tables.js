// People's own tables, which are held whole.
import { writeFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { at, beside, CARD, measure, race, report, time, versus } from './measure.js';

const FIRST = ['José', 'Mary-Jo', 'Zoë', 'Seán', 'Bo', 'Ana María', 'Kwame', 'Priya'];
const LAST = ['Muñoz', "O'Neil", 'Ångström', 'Lee', 'de la Cruz'];
let seed = 1;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
const dayOf = (days) => new Date(Date.UTC(2000, 0, 1 + days)).toISOString().slice(0, 10);

/** Forty bowlers, with three games a night. */
function season(file, games) {
  const rows = Array.from({ length: games }, (_, row) => [
    dayOf(Math.floor(row / 120)),
    `${FIRST[row % 8]} ${LAST[row % 5]}`,
    90 + random(140),
  ]);
  writeFileSync(at(file), `Date,Player,Score\n${stringify(rows)}`);
}

/** Each bowls on two nights. */
function strangers(file, count) {
  const word = () => Array.from({ length: 7 }, () => 'aeioubdklmnprst'[random(15)]).join('');
  const names = Array.from({ length: count }, () => `A${word()} B${word()}`);
  const rows = [...names, ...names].map((name, row) => [
    dayOf(row >> 4),
    name,
    90 + random(140),
    90 + random(140),
  ]);
  writeFileSync(at(file), `Date,Player,G1,G2\n${stringify(rows)}`);
}

function emptyColumns(file, columns) {
  const rows = [
    'Name,G1,G2',
    ...FIRST.map((name) => `${name},${90 + random(140)},${90 + random(140)}`),
  ];
  writeFileSync(at(file), rows.map((row) => `${row}${','.repeat(columns)}\n`).join(''));
}

for (const [work, write, size] of [
  ['100,000 rows', season, 100_000],
  ['a million rows', season, 1_000_000],
  ['4,000 names', strangers, 4000],
  ['40,000 names', strangers, 40_000],
  ['1,638 empty columns', emptyColumns, 1638],
  ['16,384 empty columns', emptyColumns, 16_384],
]) {
  write('table.csv', size);
  const words = ['standings', 'table.csv', '--format', 'csv'];
  const { megabytes } = measure(words);
  const [ours, ...theirs] = race(
    3,
    ...[CARD, ...(write === season ? beside : [])].map((command) => [command, ...words]),
  );
  report(`standings, ${work}`, time(ours), `${Math.round(megabytes)} MB`);
  theirs.forEach((seconds, index) => versus('', [ours, seconds], beside[index]));
}
