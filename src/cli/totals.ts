import { type Draft, KINDS } from '../common/diagnostic.js';
import { MAX_JSON_LENGTH } from '../common/limits.js';
import { printable } from '../common/terminal-text.js';
import { roughText } from '../parse/bytes/decode.js';
import { settleJsonGame } from '../parse/json/game.js';
import { parseJson } from '../parse/json/text.js';
import { totalsSoFar } from '../score/replay.js';
import { EXIT, Failure, reasonOf } from './failure.js';
import { StandardOutput } from './outputs/stdout.js';
import { packageVersion } from './package-files.js';
import { Terminal } from './terminal.js';

// bowl-totals runs once for each test case, so it loads no package: yargs alone would triple its start.

const USAGE = `bowl-totals FRAMES

Prints the running totals of one player's frames, given as JSON in one argument
or on standard input. A bonus ball not yet thrown counts as 0.

  $ bowl-totals '[["X"],["X"],[9,0]]'
  [29,48,57]
`;

async function readStdin(): Promise<string> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    pieces.push(piece);
    // No character takes more than four bytes.
    if ((length += piece.length) > 4 * MAX_JSON_LENGTH) break;
  }
  return roughText(Buffer.concat(pieces));
}

function refuse(diagnostics: readonly Draft[]): number {
  for (const { code, message, hint } of diagnostics) {
    if (KINDS[code] === 'error') {
      process.stderr.write(`${printable(`bowl-totals: ${message}. ${hint} [${code}]`)}\n`);
    }
  }
  return EXIT.refused;
}

async function print(text: string): Promise<number> {
  const output = new StandardOutput(new Terminal(process));
  output.write(text);
  await output.drain();
  return EXIT.ok;
}

async function run([argument, ...others]: readonly string[]): Promise<number> {
  if (argument === '--help' || argument === '-h') return print(USAGE);
  if (argument === '--version') return print(`${packageVersion()}\n`);
  if (others.length > 0 || (argument === undefined && process.stdin.isTTY)) {
    process.stderr.write(USAGE);
    return EXIT.usage;
  }
  const text = (argument === undefined || argument === '-' ? await readStdin() : argument).replace(
    /^\ufeff/,
    '',
  );
  const parsed = parseJson(text);
  if (!('value' in parsed)) return refuse([parsed]);
  const { result, diagnostics } = settleJsonGame(parsed.value, text);
  if (result?.kind !== 'bowled') return refuse(diagnostics);
  return print(`${JSON.stringify(totalsSoFar(result.player.getFrames()))}\n`);
}

process.exitCode = await run(process.argv.slice(2)).catch((error: unknown) => {
  const message =
    error instanceof Failure ? error.message : `cannot read the input: ${reasonOf(error)}`;
  process.stderr.write(`bowl-totals: ${message}.\n`);
  return EXIT.usage;
});
