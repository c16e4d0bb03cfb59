import yargs from 'yargs';
import { isWithinTypos } from '../text/names.js';
import { check } from './commands/check.js';
import { generate } from './commands/generate.js';
import { grade } from './commands/grade.js';
import { score } from './commands/score.js';
import { sheet } from './commands/sheet.js';
import { standings } from './commands/standings.js';
import { EXIT, Failure } from './failure.js';
import { locate } from './locate.js';
import { type Command, describeTo } from './options.js';
import { packageVersion } from './package-files.js';
import { releaseStdin } from './stdin.js';
import { say } from './terminal.js';

const COMMANDS: readonly Command[] = [check, standings, sheet, generate, grade];

/** A first word that is no file may be a command: mistyped, or after an option. */
function refuseMisplacedCommand(word: string | undefined): void {
  if (word === undefined || typeof locate(word) === 'string') return;
  const near = COMMANDS.find(({ name }) =>
    isWithinTypos(name, word.toLowerCase(), name.length > 5 ? 2 : 1),
  );
  if (!near) return;
  throw new Failure(
    near.name === word
      ? `put the command first: bowl-card ${word} [options]`
      : `there is no command or file "${word}". Did you mean "bowl-card ${near.name}"?`,
  );
}

async function run(words: readonly string[]): Promise<number> {
  if (words[0] === 'help' && typeof locate('help') !== 'string')
    return run([...words.slice(1), '--help']);
  const command = COMMANDS.find(({ name }) => name === words[0]) ?? score;
  if (command === score && !words[0]?.startsWith('-')) refuseMisplacedCommand(words[0]);
  const parser = describeTo(yargs(words.slice(command === score ? 0 : 1)), command)
    .parserConfiguration({
      'parse-positional-numbers': false,
      'duplicate-arguments-array': false,
      'camel-case-expansion': false,
      'dot-notation': false,
    })
    .option('color', {
      type: 'boolean',
      hidden: command !== score,
      describe: 'Colour the card (--no-color: never)',
    })
    .help(false)
    .version(false)
    .options({
      help: { type: 'boolean', alias: 'h', describe: 'Show this help' },
      version: { type: 'boolean', describe: 'Show the version' },
    })
    .strictOptions()
    .locale('en')
    .wrap(80)
    .exitProcess(false)
    .fail((message) => {
      const helpWords = ['bowl-card', command.name, '--help'].filter(Boolean).join(' ');
      throw new Failure(
        message.startsWith('-')
          ? message
          : `${message.replace(/^Unknown argument/, 'unknown option').replace(/^Not enough arguments following:/, 'a value must follow the option')}. See "${helpWords}"`,
      );
    });
  const options = parser.parseSync();
  if (options.help === true || options.version === true) {
    const others = COMMANDS.map(({ name, summary }) => `  bowl-card ${name.padEnd(10)} ${summary}`);
    if (command === score)
      parser.epilogue(`Other commands, each with its own --help:\n${others.join('\n')}`);
    process.stdout
      .on('error', () => undefined)
      .write(`${options.help === true ? await parser.getHelp() : packageVersion()}\n`);
    return EXIT.ok;
  }
  const operands = options._.map(String);
  if (command === score) refuseMisplacedCommand(operands[0]);
  else if (options.color === true) throw new Failure('--color applies only to the score card');
  return command.run(operands, options);
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  const failure =
    error instanceof Failure ? error : new Failure(`unexpected error: ${String(error)}`);
  if (failure.message)
    say(`bowl-card: ${failure.message}${/[.?]$/.test(failure.message) ? '' : '.'}`);
  process.exitCode = failure.status;
} finally {
  releaseStdin();
}
