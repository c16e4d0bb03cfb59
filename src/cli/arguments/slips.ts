import { extname } from 'node:path';
import { isTypoFor } from '../../common/names.js';
import { listOf, shellWord } from '../../common/words.js';
import { Failure } from '../failure.js';
import { locate } from '../inputs/locate.js';
import { nameOf } from './help.js';
import type { Command } from './options.js';

// Command lines that are nearly right, and the line that was meant.

const REPORT_FORMAT = /^(csv|json|html|xlsx)$/i;

function lineOf(command: Command, words: readonly string[]): string {
  const quoted = words.map((word) => (/^[\p{L}\d_./=-]+$/u.test(word) ? word : shellWord(word)));
  return [nameOf(command), ...quoted].join(' ');
}

function formatOf(name: string): string {
  return extname(name).slice(1).toLowerCase();
}

function isNewReport(name: string = ''): boolean {
  return REPORT_FORMAT.test(formatOf(name)) && typeof locate(name) !== 'string';
}

/** For `--csv`, and for `--csv report.csv`. */
function withFormat(format: string, typed: string, words: readonly string[]): string[] {
  const at = words.findIndex((word) => word.split('=')[0] === typed);
  const [, ...value] = words[at]?.split('=') ?? [];
  if (value.length > 0 || isNewReport(words[at + 1])) return words.toSpliced(at, 1, '-o', ...value);
  const needsFile = format === 'xlsx' && !words.includes('-o');
  return words.toSpliced(at, 1, ...(needsFile ? ['-o', 'report.xlsx'] : ['--format', format]));
}

function remedyFor(key: string, command: Command, commands: readonly Command[]): string {
  const near = Object.keys(command.options).find((flag) => isTypoFor(flag, key));
  if (near) return `Did you mean --${near}?`;
  const owners = commands.filter(({ options }) => Object.hasOwn(options, key));
  if (owners.length === 0) return `See "${nameOf(command)} --help-all"`;
  return `It belongs to ${listOf(owners.map(({ name }) => `"bowl-card ${name || 'FILE'}"`))}`;
}

/** For an option that the command does not have, named as it was typed. */
export function unknownOption(
  key: string,
  words: readonly string[],
  command: Command,
  commands: readonly Command[],
): Failure {
  const typed =
    words.find((word) => word.startsWith('-') && word.replace(/^--?(no-)?|=.*/g, '') === key) ??
    `-${key}`;
  const flag = typed.split('=')[0] ?? '';
  const remedy =
    REPORT_FORMAT.test(key) && 'format' in command.options
      ? `Did you mean "${lineOf(command, withFormat(key.toLowerCase(), flag, words))}"?`
      : remedyFor(key, command, commands);
  return new Failure(`there is no option ${typed} here. ${remedy}`);
}

/**
 * Suggests `-o` for `bowl-card data1.txt report.csv`, where the last file does not exist and its
 * format differs from the others'.
 */
export function refuseReportAsInput(
  operands: readonly string[],
  words: readonly string[],
  command: Command,
): void {
  const [last = '', inputs] = [operands.at(-1), operands.slice(0, -1)];
  const isInput = (name: string): boolean =>
    formatOf(name) !== formatOf(last) && typeof locate(name) === 'string';
  if (inputs.length === 0 || /[*?]/.test(last) || !isNewReport(last) || !inputs.every(isInput)) {
    return;
  }
  const line = lineOf(command, words.toSpliced(words.lastIndexOf(last), 0, '-o'));
  throw new Failure(`there is no file "${last}" to read. Did you mean "${line}"?`);
}
