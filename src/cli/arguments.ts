import { isWithinTypos } from '../text/names.js';
import { Failure } from './failure.js';
import type { Command } from './options.js';
import { packageVersion } from './package-files.js';

export interface ParsedArguments {
  readonly operands: string[];
  readonly options: object;
}

/** yargs's complaint, with the option as it was typed and a remedy. */
function reword(
  complaint: string,
  words: readonly string[],
  command: Command,
  name: string,
): string {
  const [, kind, key = ''] =
    /^(Unknown arguments?|Not enough arguments following): ([^,]*)/.exec(complaint) ?? [];
  if (kind === undefined) return complaint;
  const typed =
    words.find((word) => word.startsWith('-') && word.replace(/^--?(no-)?|=.*/g, '') === key) ??
    `-${key}`;
  if (kind.startsWith('Not')) return `${typed} needs a value`;
  const near = Object.keys(command.options).find((flag) =>
    isWithinTypos(flag, key.toLowerCase(), flag.length > 5 ? 2 : 1),
  );
  const remedy = near ? `Did you mean --${near}?` : `See "${name} --help"`;
  return command.operands.startsWith('--')
    ? `${name} has no option ${typed}. Put -- before the scorer's command`
    : `${name} has no option ${typed}. ${remedy}`;
}

/** The command's arguments, or the text that `--help` or `--version` asks for. */
export async function parseArguments(
  words: readonly string[],
  command: Command,
  others: readonly Command[],
): Promise<ParsedArguments | string> {
  const { default: yargs } = await import('yargs');
  const name = `bowl-card ${command.name}`.trim();
  const examples = command.examples.map(
    ([example, effect]) => `  ${name} ${example}\n      ${effect}`,
  );
  const commands = others.map((other) => `  bowl-card ${other.name.padEnd(10)} ${other.summary}`);
  // Scripts pass --no-color to everything, and a command with no colour has obeyed it.
  const parser = yargs(
    words.filter(
      (word, index) =>
        word !== '--no-color' || 'color' in command.options || words.slice(0, index).includes('--'),
    ),
  )
    .usage(`${name} [options] ${command.operands}\n\n${command.summary}.`)
    .help(false)
    .version(false)
    .options(command.options)
    .option('help', { type: 'boolean', alias: 'h', describe: 'Show this help' })
    .option('version', { type: 'boolean', describe: 'Show the version' })
    .parserConfiguration({
      'parse-positional-numbers': false,
      'duplicate-arguments-array': false,
      'camel-case-expansion': false,
      'dot-notation': false,
    })
    .strictOptions()
    .locale('en')
    .wrap(null)
    .exitProcess(false)
    .fail((complaint) => {
      throw new Failure(reword(complaint, words, command, name));
    });
  const options = parser.parseSync();
  if (options.version) return packageVersion();
  if (!options.help) return { operands: options._.map(String), options };
  const usage = (await parser.getHelp()).replace(/ +\[(string|boolean)\]$/gm, '');
  const sections = [usage, `Examples:\n${examples.join('\n')}`];
  if (commands.length > 0)
    sections.push(`Other commands, each with its own --help:\n${commands.join('\n')}`);
  return sections.join('\n\n');
}
