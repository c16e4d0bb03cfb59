// Workbooks of 10,000 rows, as we and LibreOffice save them, and ones that must be refused.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { writeXlsx, writeXlsxStream } from 'hucre/xlsx';
import { at, CARD, measure, node, report, time } from './measure.js';

function show(work, words, status) {
  const { seconds, megabytes } = measure(words, status);
  report(work, time(seconds), `${Math.round(megabytes)} MB`);
}

node([CARD, 'generate', '--players', '4', '--games', '2500', '--seed', '1'], 'rows.txt');
show('writing 10,000 rows', ['rows.txt', '-o', 'ours.xlsx']);
const saved = ['xlsx', 'ods', 'xls'].filter(
  (kind) =>
    spawnSync('soffice', [
      '--headless',
      '--convert-to',
      kind,
      '--outdir',
      at('saved'),
      at('ours.xlsx'),
    ]).status === 0,
);
if (saved.length === 0)
  console.log('LibreOffice (soffice) is not on PATH, so only our own workbook is read.');
for (const file of ['ours.xlsx', ...saved.map((kind) => `saved/ours.${kind}`)]) {
  show(`reading ${file}`, ['check', file]);
  assert.match(readFileSync(at('output'), 'utf8'), /10,000 player-games\), 0 refused/);
}

const rows = Array.from({ length: 13_000 }, () => ['a'.repeat(32_000)]);
const bomb = Buffer.from(await writeXlsx({ sheets: [{ name: 'A', rows }], stringMode: 'inline' }));
writeFileSync(at('bomb.xlsx'), bomb);
show('refusing 400 MB packed small', ['check', 'bomb.xlsx'], 1);
bomb.writeUInt32LE(1000, bomb.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
writeFileSync(at('bomb.xlsx'), bomb);
show('the same, with a false size', ['check', 'bomb.xlsx'], 1);
writeFileSync(at('bomb.xlsx'), Buffer.alloc(300e6, 'PK\x03\x04'));
show('refusing a file of 300 MB', ['check', 'bomb.xlsx'], 1);

const filled = writeXlsxStream(Array(100_001).fill(Array(50).fill(150)), { name: 'A' });
await writeFile(at('bomb.xlsx'), filled);
show('refusing 5,000,050 cells', ['check', 'bomb.xlsx'], 1);
copyFileSync('__tests__/fixtures/guesses/last-row.xlsx', at('last-row.xlsx'));
show('one word in the last row', ['check', 'last-row.xlsx']);
