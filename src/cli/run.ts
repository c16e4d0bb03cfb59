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

/** The other commands take a while to load, so the plain job goes without them. */
async function allCommands(): Promise<readonly Command[]> {
  return [score, ...(await import('./commands/named.js')).COMMANDS];
}

async function commandNear(word: string = ''): Promise<Command | undefined> {
  if (!/^[a-z]+$/i.test(word)) return undefined;
  const named = (await allCommands()).filter(({ name }) => name !== '');
  return named.find(({ name }) => name === word) ?? named.find(({ name }) => isTypoFor(name, word));
}

/** A word that is no file may be a command: mistyped in first place, or right in another. */
async function refuseMisplacedCommand(word: string, isFirst: boolean): Promise<void> {
  const near = await commandNear(word);
  if (!near || typeof locate(word) === 'string') return;
  if (near.name === word) throw new Failure(`put the command first: bowl-card ${word} [options]`);
  if (isFirst) {
    throw new Failure(
      `there is no command or file "${word}". Did you mean "bowl-card ${near.name}"?`,
    );
  }
}

async function dispatch(words: readonly string[], terminal: Terminal): Promise<number> {
  const [first = '', ...others] = words;
  if (first === 'help' && typeof locate('help') !== 'string') {
    return dispatch([...others, '--help'], terminal);
  }
  const near = await commandNear(first);
  const command = near?.name === first ? near : score;
  if (command === score) await refuseMisplacedCommand(first, true);
  const rest = command === score ? words : others;
  // Loading yargs takes longer than scoring a game, so it waits until there is an option to parse.
  const parsed = rest.some((word) => word.startsWith('-'))
    ? await parseArguments(rest, command, allCommands, terminal.columnsOf('stdout'))
    : { operands: [...rest], options: {} };
  if (typeof parsed === 'string') {
    return withOutput(terminal, {}, undefined, (output) => {
      output.write(`${parsed}\n`);
      return Promise.resolve(EXIT.ok);
    });
  }
  if (command === score) {
    for (const word of parsed.operands) await refuseMisplacedCommand(word, false);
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
