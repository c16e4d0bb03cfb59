import type { Argv } from 'yargs';
import { Failure } from '../failure.js';
import { packageVersion } from '../package-files.js';
import { COMMON_OPTIONS, helpFor } from './help.js';
import type { Command } from './options.js';
import { unknownOption } from './slips.js';

interface ParsedArguments {
  readonly operands: string[];
  readonly options: object;
}

const YES = /^(true|yes|y|on|1|always)$/i;
const NO = /^(false|no|n|off|0|never)$/i;

/** yargs takes every value but "true" for false, so `--strict=yes` is spelled out for it. */
function withPlainSwitch(word: string, command: Command): string[] {
  const [, flag = '', value = ''] = /^--([\w-]+)=(.*)$/s.exec(word) ?? [];
  if ({ ...command.options, ...COMMON_OPTIONS }[flag]?.type !== 'boolean') {
    // Scripts pass --no-color to every command, so one that prints no colour ignores it.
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
  commands: () => Promise<readonly Command[]>,
  helpWidth: number | undefined,
): Promise<ParsedArguments | string> {
  const { default: yargs } = await import('yargs');
  const marked = command.operands.includes('COMMAND') ? withScorerMarked(words, command) : words;
  const end = marked.includes('--') ? marked.indexOf('--') : marked.length;
  const oneDash = marked
    .slice(0, end)
    .find((word) => /^-\w\w/.test(word) && Object.hasOwn(command.options, word.slice(1)));
  if (oneDash) throw new Failure(`write -${oneDash}, with two dashes`);
  // yargs mishandles an option named like a member of `Object.prototype`, such as --constructor.
  const inherited = marked
    .slice(0, end)
    .map((word) => /^--(?:no-)?([^=]+)/.exec(word)?.[1] ?? '')
    .find((key) => key in Object.prototype);
  if (inherited) throw unknownOption(inherited, words, command, await commands());
  // With a locale that has no file, yargs uses its own English, whatever files lie round the bundle.
  const parserOf = (given: string[]): Argv =>
    yargs(given).help(false).version(false).locale('built-in').exitProcess(false);
  const parser = parserOf(
    marked.flatMap((word, index) => (index < end ? withPlainSwitch(word, command) : word)),
  )
    .options({ ...command.options, ...COMMON_OPTIONS })
    .parserConfiguration({
      'parse-positional-numbers': false,
      'camel-case-expansion': false,
      'dot-notation': false,
    })
    .updateStrings({ 'Not enough arguments following: %s': 'the option "%s" needs a value' })
    .fail((message) => {
      throw new Failure(message);
    });
  const options = parser.parseSync();
  const known = [
    '_',
    '$0',
    'h',
    'v',
    ...Object.keys(COMMON_OPTIONS),
    ...('output' in command.options ? ['o'] : []),
  ];
  const unknown = Object.keys(options).find(
    (key) => !known.includes(key) && !Object.hasOwn(command.options, key),
  );
  if (unknown !== undefined) throw unknownOption(unknown, words, command, await commands());
  if (options.version) return packageVersion();
  const showsAll = options['help-all'] === true;
  if (!options.help && !showsAll) return { operands: options._.map(String), options };
  return helpFor(parserOf([]), command, await commands(), { width: helpWidth, showsAll });
}
