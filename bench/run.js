// Times whole processes side by side. docs/performance.md has the method and the figures.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  createReadStream,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const [CARD, TOTALS, PEER] = ['../bin/bowl-card.js', '../bin/bowl-totals.js', 'peer.js'].map(here);
const scratch = mkdtempSync(join(tmpdir(), 'bowl-bench-'));
const at = (name) => join(scratch, name);
// Loading extra certificates would slow every start, and so flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Runs node with its stdout in a file. Returns the seconds that it took. */
function node(words, output = 'output', status = 0) {
  const stdout = openSync(at(output), 'w');
  const start = process.hrtime.bigint();
  const result = spawnSync(process.execPath, words, {
    cwd: scratch,
    env,
    stdio: ['ignore', stdout, 'pipe'],
  });
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;
  closeSync(stdout);
  assert.equal(result.status, status, `${words.join(' ')}\n${result.stderr}`);
  return seconds;
}

/** The median time of each command, run in turns so that a busy moment hits them all. */
function race(rounds, ...commands) {
  const times = commands.map(() => []);
  for (let round = 0; round < rounds; round++)
    commands.forEach((words, index) => times[index].push(node(words, `output${index}`)));
  return times.map((seconds) => seconds.sort((a, b) => a - b)[rounds >> 1]);
}

function measure(words, status = 0) {
  const seconds = node(
    ['--import', new URL('peak.js', import.meta.url).href, CARD, ...words],
    'output',
    status,
  );
  return { seconds, megabytes: Number(readFileSync(at('peak'))) / 1000 };
}

const linesOf = (name) => createInterface({ input: createReadStream(at(name)) });
const time = (seconds) =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
const report = (work, ...figures) => console.log(`${work.padEnd(34)} ${figures.join(', ')}`);

function versus(work, [ours, theirs], other) {
  const ratio =
    ours < theirs
      ? `${(theirs / ours).toFixed(1)} times its speed`
      : `${(ours / theirs).toFixed(1)} times its time`;
  report(work, time(ours), `${other} ${time(theirs)}`, ratio);
}

function repeated(name, head, piece, times) {
  const file = openSync(at(name), 'w');
  writeSync(file, head);
  for (let count = 0; count < times; count++) writeSync(file, piece);
  closeSync(file);
}

node([CARD, 'generate', '--players', '4', '--games', '250000', '--seed', '1'], 'big.txt');
node([CARD, 'generate', '--players', '4', '--games', '25000', '--seed', '1'], 'tenth.txt');
node([CARD, 'generate', '--games', '10000', '--seed', '1', '--out-dir', 'many']);
console.log(
  `Node ${process.version}; a million player-games in ${Math.round(statSync(at('big.txt')).size / 1e6)} MB`,
);

versus('check', race(3, [CARD, 'check', 'big.txt'], [PEER, 'check', 'big.txt']), 'peer');
assert.match(readFileSync(at('output0'), 'utf8'), /1,000,000 player-games\), 0 refused/);
assert.equal(readFileSync(at('output1'), 'utf8'), '1000000\n');

versus('CSV', race(3, [CARD, 'big.txt', '--format', 'csv'], [PEER, 'csv', 'big.txt']), 'peer');
const peerRows = linesOf('output1')[Symbol.asyncIterator]();
let rows = -1;
for await (const row of linesOf('output0')) {
  if (++rows > 0)
    assert.ok(row.startsWith(`${(await peerRows.next()).value},`), `the peer disagrees on ${row}`);
}
assert.equal(rows, 1_000_000);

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

const [check, cards, reading] = race(
  15,
  [CARD, 'check', 'many'],
  [CARD, 'many'],
  [here('read-only.js'), 'many'],
);
versus('10,000 files, check', [check, reading], 'reading them');
versus('10,000 files, cards', [cards, reading], 'reading them');

const [card, flagged, totals, bare] = race(
  31,
  [CARD, here('../data/data2.txt')],
  [CARD, here('../data/data2.txt'), '--format', 'csv'],
  [TOTALS, '[["X"]]'],
  ['-e', '0'],
);
versus('bowl-card data2.txt', [card, bare], 'node -e 0');
versus('the same with --format csv', [flagged, bare], 'node -e 0');
versus('bowl-totals', [totals, bare], 'node -e 0');

node([CARD, 'tenth.txt', '--format', 'csv'], 'export.csv');
const exported = readFileSync(at('export.csv'), 'utf8')
  .trimEnd()
  .split('\n')
  .slice(1)
  .map((row) => row.split(','));
writeFileSync(at('marks.txt'), exported.map((cells) => `${cells[3]}: ${cells.at(-2)}\n`).join(''));
for (const file of ['marks.txt', 'export.csv']) {
  const [seconds] = race(3, [CARD, 'check', file]);
  assert.match(readFileSync(at('output0'), 'utf8'), /100,000 player-games\), 0 refused/);
  report(`check ${file}`, `${Math.round(100 / seconds)},000 player-games a second`);
}

for (const [work, ...content] of [
  ['1 GB with no line break', '', '7'.repeat(1e6), 1000],
  ['an unclosed quote in 100 MB', 'Name,Score\n"Ann,150\n', 'Bo,160\n'.repeat(142_857), 100],
  ['999999999 players', '999999999\nAnn\n', '1 4 4\n', 1],
  ['100,000 open brackets', '', '[', 100_000],
  ['a million bad lines', '', 'Ann: X 99\n'.repeat(1000), 1000],
]) {
  repeated('bad.txt', ...content);
  const { seconds, megabytes } = measure(['check', 'bad.txt'], 1);
  report(`refusing ${work}`, time(seconds), `${Math.round(megabytes)} MB`);
}
