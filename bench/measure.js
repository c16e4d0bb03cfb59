// Times whole processes side by side, in a scratch folder.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  createReadStream,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const [CARD, TOTALS, PEER] = ['../bin/bowl-card.js', '../bin/bowl-totals.js', 'peer.js'].map(
  here,
);
/** The commands of other built checkouts, such as those of releases, to see whether speed has slipped. */
export const beside = (process.env.BESIDE?.split(delimiter) ?? []).map((root) =>
  resolve(root, 'bin/bowl-card.js'),
);
const scratch = mkdtempSync(join(tmpdir(), 'bowl-bench-'));
export const at = (name) => join(scratch, name);
// Loading extra certificates would slow every start, and so flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, XDG_STATE_HOME: at('state') };
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Runs node with its stdout in a file. Returns the seconds that it took. */
export function node(words, output = 'output', status = 0) {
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
export function race(rounds, ...commands) {
  const times = commands.map(() => []);
  for (let round = 0; round < rounds; round++)
    commands.forEach((words, index) => times[index].push(node(words, `output${index}`)));
  return times.map((seconds) => seconds.sort((a, b) => a - b)[rounds >> 1]);
}

export function measure(words, status = 0) {
  const seconds = node(
    ['--import', new URL('peak.js', import.meta.url).href, CARD, ...words],
    'output',
    status,
  );
  return { seconds, megabytes: Number(readFileSync(at('peak'))) / 1000 };
}

export const linesOf = (name) => createInterface({ input: createReadStream(at(name)) });
export const time = (seconds) =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
export const report = (work, ...figures) => console.log(`${work.padEnd(34)} ${figures.join(', ')}`);

export function versus(work, [ours, theirs], other) {
  const ratio =
    ours < theirs
      ? `${(theirs / ours).toFixed(2)} times its speed`
      : `${(ours / theirs).toFixed(2)} times its time`;
  report(work, time(ours), `${other} ${time(theirs)}`, ratio);
}

export function repeated(name, head, piece, times) {
  const file = openSync(at(name), 'w');
  writeSync(file, head);
  for (let count = 0; count < times; count++) writeSync(file, piece);
  closeSync(file);
}
