import { isTypoFor } from '../text/names.js';
import { Failure } from './failure.js';
import type { Command } from './options.js';
import { packageVersion } from './package-files.js';

interface ParsedArguments {
  readonly operands: string[];
  readonly options: object;
}

const VALUE_NAMES: Readonly<Record<string, string>> = {
  output: 'FILE',
  format: 'NAME',
  from: 'NAME',
  report: 'ROWS',
  column: 'A=B',
  since: 'DATE',
  until: 'DATE',
  cases: 'DIR',
  task: 'NAME',
  new: 'NAME',
  submissions: 'DIR',
  build: 'LINE',
  feedback: 'DIR',
  'out-dir': 'DIR',
};

function nameOf(command: Command): string {
  return `bowl-card ${command.name}`.trim();
}

function remedyFor(key: string, command: Command, commands: readonly Command[]): string {
  const near = Object.keys(command.options).find((flag) => isTypoFor(flag, key));
  if (near) return `Did you mean --${near}?`;
  const owner = commands.find(({ options }) => key in options);
  return owner ? `It belongs to "${nameOf(owner)}"` : `See "${nameOf(command)} --help"`;
}

/** yargs's complaint, with the option as it was typed and a remedy. */
function reword(
  complaint: string,
  words: readonly string[],
  command: Command,
  commands: readonly Command[],
): string {
  const oneDash = words.find((word) => /^-\w\w/.test(word) && word.slice(1) in command.options);
  if (oneDash) return `write -${oneDash}, with two dashes`;
  const [, kind, key = ''] =
    /^(Unknown arguments?|Not enough arguments following): ([^,]*)/.exec(complaint) ?? [];
  if (kind === undefined) return complaint;
  const typed =
    words.find((word) => word.startsWith('-') && word.replace(/^--?(no-)?|=.*/g, '') === key) ??
    `-${key}`;
  if (kind.startsWith('Not')) return `${typed} needs a value`;
  return `there is no option ${typed} here. ${remedyFor(key, command, commands)}`;
}

/** yargs's help with each option's value named, then the examples and the other commands. */
function helpText(usage: string, command: Command, commands: readonly Command[]): string {
  const options = usage.replace(
    /(--([\w-]+)) +(.*?) +\[(string|boolean)\]$/gm,
    (_, flag: string, key: string, text: string, type: string) =>
      `${`${flag} ${type === 'string' ? (VALUE_NAMES[key] ?? 'N') : ''}`.padEnd(19)}${text}`,
  );
  const examples = command.examples.map(
    ([words, effect]) => `  ${nameOf(command)} ${words}\n      ${effect}`,
  );
  const others = commands.map(({ name, summary }) => `  bowl-card ${name.padEnd(10)} ${summary}`);
  const sections = [options, `Examples:\n${examples.join('\n')}`];
  if (!commands.includes(command)) {
    sections.push(`Other commands, each with its own --help:\n${others.join('\n')}`);
  }
  return sections.join('\n\n');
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
    .strictOptions()
    .locale('en')
    .wrap(null)
    .exitProcess(false)
    .fail((complaint) => {
      throw new Failure(reword(complaint, words, command, commands));
    });
  const options = parser.parseSync();
  if (options.version) return packageVersion();
  if (!options.help) return { operands: options._.map(String), options };
  return helpText(await parser.getHelp(), command, commands);
}
