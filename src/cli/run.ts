import { isTypoFor } from '../common/names.js';
import type { Command } from './arguments/options.js';
import { parseArguments } from './arguments/parse.js';
import { refuseReportAsInput } from './arguments/slips.js';
import { score } from './commands/score.js';
import { EXIT, Failure, QuietFailure } from './failure.js';
import { locate } from './inputs/locate.js';
import type { Io } from './io.js';
import { withOutput } from './outputs/output.js';
import { Terminal } from './terminal.js';

/** A word that is no file may be a command: mistyped, or not in first place. */
function refuseMisplacedCommand(word: string | undefined, commands: readonly Command[]): void {
  if (word === undefined || typeof locate(word) === 'string') return;
  const near = commands.find(({ name }) => isTypoFor(name, word));
  if (!near) return;
  throw new Failure(
    near.name === word
      ? `put the command first: bowl-card ${word} [options]`
      : `there is no command or file "${word}". Did you mean "bowl-card ${near.name}"?`,
  );
}

async function dispatch(words: readonly string[], terminal: Terminal): Promise<number> {
  if (words[0] === 'help' && typeof locate('help') !== 'string') {
    return dispatch([...words.slice(1), '--help'], terminal);
  }
  // When every argument is a file name with an extension, start sooner by not loading the other commands.
  const isPlainJob = words.every((word) => /^[^-].*\.\w+$/.test(word));
  const commands = isPlainJob ? [] : (await import('./commands/named.js')).COMMANDS;
  const command = commands.find(({ name }) => name === words[0]) ?? score;
  if (command === score && !words[0]?.startsWith('-')) refuseMisplacedCommand(words[0], commands);
  const rest = words.slice(command === score ? 0 : 1);
  // Loading yargs takes longer than scoring a game, so it waits until there is an option to parse.
  const parsed = rest.some((word) => word.startsWith('-'))
    ? await parseArguments(rest, command, [score, ...commands], terminal.columnsOf('stdout'))
    : { operands: rest, options: {} };
  if (typeof parsed === 'string') {
    return withOutput(terminal, {}, undefined, (output) => {
      output.write(`${parsed}\n`);
      return Promise.resolve(EXIT.ok);
    });
  }
  if (command === score) {
    parsed.operands
      .filter((word) => commands.some(({ name }) => name === word))
      .forEach((word) => refuseMisplacedCommand(word, commands));
  }
  const mayBeOutput = 'prompt' in command.options && 'output' in command.options;
  if (mayBeOutput && !('output' in parsed.options || 'prompt' in parsed.options)) {
    refuseReportAsInput(parsed.operands, rest, command);
  }
  return command.run(parsed.operands, parsed.options, terminal);
}

/** The whole `bowl-card` command. It returns the exit status, and never throws. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  const terminal = new Terminal(io);
  // Messages are no reason to stop: with `2>&1 | head`, an output file must still be finished.
  io.stderr.on('error', () => undefined);
  try {
    return await dispatch(argv, terminal);
  } catch (error) {
    const failure =
      error instanceof Failure ? error : new Failure(`unexpected error: ${String(error)}`);
    if (!(failure instanceof QuietFailure)) {
      terminal.say(`bowl-card: ${failure.message}${/[.?]$/.test(failure.message) ? '' : '.'}`);
    }
    return failure.status;
  } finally {
    terminal.end();
  }
}
