import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { afterAll } from '@jest/globals';

export const BOWL_CARD = resolve('bin/bowl-card.js');
export const BOWL_TOTALS = resolve('bin/bowl-totals.js');
export const ENV = {
  ...process.env,
  FORCE_COLOR: undefined,
  NO_COLOR: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
  TERM: 'xterm',
};

const scratch = mkdtempSync(join(tmpdir(), 'bowl-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, 'f'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function textOf(folder, name) {
  return readFileSync(join(folder, name), 'utf8');
}

function finish(program, words, { env, ...options }) {
  const { status, stdout, stderr } = spawnSync(program, words, {
    encoding: 'utf8',
    timeout: 50_000,
    maxBuffer: 1 << 26,
    env: { ...ENV, ...env },
    ...options,
  });
  return { status, stdout, stderr };
}

const listOf = (words) => (typeof words === 'string' ? words.split(' ').filter(Boolean) : words);

/** Runs the built command in a process of its own. A string of words is split at spaces. */
export function runBuilt(words, { binary = BOWL_CARD, ...options } = {}) {
  return finish(process.execPath, [binary, ...listOf(words)], options);
}

/** Runs the command in this process, so only one at a time. With `columns`, its output is a terminal. */
export async function run(
  words,
  { cwd = '.', input = '', env, encoding = 'utf8', columns, isTTY = true } = {},
) {
  const command = await import('../../src/cli/run.js');
  const printed = { stdout: [], stderr: [] };
  const [stdout, stderr] = Object.values(printed).map(
    (pieces) => new Writable({ write: (piece, _, done) => done(void pieces.push(piece)) }),
  );
  if (columns) for (const stream of [stdout, stderr]) Object.assign(stream, { isTTY, columns });
  const io = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout,
    stderr,
    env: { ...ENV, ...env },
  };
  const home = process.cwd();
  process.chdir(cwd);
  try {
    const status = await command.run(listOf(words), io);
    const [out, messages] = Object.values(printed).map((pieces) => Buffer.concat(pieces));
    return {
      status,
      stdout: encoding === 'buffer' ? out : out.toString(encoding),
      stderr: String(messages),
    };
  } finally {
    process.chdir(home);
  }
}

const FUNCTIONS = `bowl-card() { "${process.execPath}" "${BOWL_CARD}" "$@"; }\n`;

export function shell(script, options = {}) {
  return finish('bash', ['-c', FUNCTIONS + script], options);
}

export async function until(isReady) {
  for (let tries = 0; !isReady(); tries++) {
    if (tries === 2000) throw new Error(`Gave up waiting for ${isReady}`);
    await new Promise((done) => setTimeout(done, 10));
  }
}

/** Starts a process that the test will talk to or signal. */
export function start(program, words, cwd, env = {}) {
  const child = spawn(program, words, { cwd, env: { ...ENV, ...env } });
  const session = { child, printed: '', ended: new Promise((done) => child.on('close', done)) };
  child.stdout.on('data', (text) => (session.printed += text));
  child.stderr.on('data', (text) => (session.printed += text));
  return session;
}

/** A program on the path, or the one that an environment variable names. */
export function programNamed(name, variable) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`Install ${name}, or set ${variable} to its path.`);
  return path;
}

/** A gradebook's lines, up to its `id` column. */
export function gradebookLines(text) {
  const after = text.split('\n')[0].split(',id,')[1]?.split(',').length;
  return text.split('\n').map((line) => line.split(',').slice(0, -after).join());
}
