import { isTypoFor } from '../../common/names.js';
import { Failure } from '../failure.js';
import { packageVersion } from '../package-files.js';
import type { Command } from './options.js';

declare module 'yargs' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a merged interface repeats its parameter
  interface Argv<T> {
    /** yargs has it, and its types do not. */
    usageConfiguration(options: { 'hide-types': boolean }): this;
  }
}

interface ParsedArguments {
  readonly operands: string[];
  readonly options: object;
}

function nameOf(command: Command): string {
  return `bowl-card ${command.name}`.trim();
}

function remedyFor(key: string, command: Command, commands: readonly Command[]): string {
  const near = Object.keys(command.options).find((flag) => isTypoFor(flag, key));
  if (near) return `Did you mean --${near}?`;
  const owner = commands.find(({ options }) => key in options);
  return owner ? `It belongs to "${nameOf(owner)}"` : `See "${nameOf(command)} --help"`;
}

/** For an option that the command does not have, named as it was typed. */
function unknownOption(
  key: string,
  words: readonly string[],
  command: Command,
  commands: readonly Command[],
): Failure {
  const typed =
    words.find((word) => word.startsWith('-') && word.replace(/^--?(no-)?|=.*/g, '') === key) ??
    `-${key}`;
  return new Failure(`there is no option ${typed} here. ${remedyFor(key, command, commands)}`);
}

/** The examples and, for the main command, the other commands. */
function epilogue(command: Command, commands: readonly Command[]): string {
  const examples = command.examples.map(
    ([words, effect]) => `  ${nameOf(command)} ${words}\n      ${effect}`,
  );
  const others = commands.map(({ name, summary }) => `  bowl-card ${name.padEnd(10)} ${summary}`);
  const list = `\n\nOther commands, each with its own --help:\n${others.join('\n')}`;
  return `Examples:\n${examples.join('\n')}${commands.includes(command) ? '' : list}`;
}

const YES = /^(true|yes|y|on|1|always)$/i;
const NO = /^(false|no|n|off|0|never)$/i;

/** yargs takes every value but "true" for false, so `--strict=yes` is spelled out for it. */
function withPlainSwitch(word: string, command: Command): string[] {
  const [, flag = '', value = ''] = /^--([\w-]+)=(.*)$/s.exec(word) ?? [];
  if (!['help', 'version'].includes(flag) && command.options[flag]?.type !== 'boolean') {
    // Scripts pass --no-color to everything, and a command with no colour has obeyed it.
    return word === '--no-color' && !('color' in command.options) ? [] : [word];
  }
  if (YES.test(value)) return [`--${flag}`];
  if (NO.test(value)) return [`--no-${flag}`];
  if (flag === 'color' && value === 'auto') return [];
  throw new Failure(`--${flag} takes yes or no, not "${value}"`);
}

/**
 * PowerShell drops a bare `--`, so the first word that is no option starts a scorer's command.
 * It is put back there, unless all the options that follow are the command's own.
 */
function withScorerMarked(words: readonly string[], { options }: Command): readonly string[] {
  const optionOf = (word: string | undefined): Command['options'][string] | undefined =>
    options[word === '-o' ? 'output' : (/^--(?:no-)?([\w-]+)/.exec(word ?? '')?.[1] ?? '')];
  const start = words.findIndex((word, index) => {
    const before = words[index - 1];
    const isValue = optionOf(before)?.requiresArg === true && !before?.includes('=');
    return word === '--' || (!word.startsWith('-') && !isValue);
  });
  const isScorers = (word: string): boolean => word.startsWith('-') && !optionOf(word);
  return start < 0 || words[start] === '--' || !words.slice(start).some(isScorers)
    ? words
    : words.toSpliced(start, 0, '--');
}

/** The command's arguments, or the text that `--help` or `--version` asks for. */
export async function parseArguments(
  words: readonly string[],
  command: Command,
  commands: readonly Command[],
): Promise<ParsedArguments | string> {
  const { default: yargs } = await import('yargs');
  const marked = command.operands.includes('COMMAND') ? withScorerMarked(words, command) : words;
  const end = marked.includes('--') ? marked.indexOf('--') : marked.length;
  const oneDash = marked
    .slice(0, end)
    .find((word) => /^-\w\w/.test(word) && word.slice(1) in command.options);
  if (oneDash) throw new Failure(`write -${oneDash}, with two dashes`);
  const parser = yargs(
    marked.flatMap((word, index) => (index < end ? withPlainSwitch(word, command) : word)),
  )
    .usage(`${nameOf(command)} [options] ${command.operands}\n\n${command.summary}.`)
    .help(false)
    .version(false)
    .options(command.options)
    .option('help', { type: 'boolean', alias: 'h', describe: 'Show this help' })
    .option('version', { type: 'boolean', alias: 'v', describe: 'Show the version' })
    .parserConfiguration({
      'parse-positional-numbers': false,
      'camel-case-expansion': false,
      'dot-notation': false,
    })
    .usageConfiguration({ 'hide-types': true })
    .locale('en')
    .updateStrings({ 'Not enough arguments following: %s': 'the option "%s" needs a value' })
    .wrap(null)
    .exitProcess(false)
    .fail((message) => {
      throw new Failure(message);
    });
  const options = parser.parseSync();
  const known = [
    '_',
    '$0',
    'help',
    'h',
    'version',
    'v',
    ...('output' in command.options ? ['o'] : []),
  ];
  const unknown = Object.keys(options).find(
    (key) => !known.includes(key) && !Object.hasOwn(command.options, key),
  );
  if (unknown !== undefined) throw unknownOption(unknown, words, command, commands);
  if (options.version) return packageVersion();
  if (!options.help) return { operands: options._.map(String), options };
  return `${await parser.getHelp()}\n\n${epilogue(command, commands)}`;
}
