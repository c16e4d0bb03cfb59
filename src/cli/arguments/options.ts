import { extname } from 'node:path';
import type { Options } from 'yargs';
import { listOf } from '../../common/words.js';
import { findDates } from '../../parse/notation/dates.js';
import { Failure } from '../failure.js';
import type { Terminal } from '../terminal.js';

interface Option extends Options {
  /** What the help calls its value, as in `--through N`. */
  readonly value?: string;
}

export interface Command {
  readonly name: string;
  /** What follows the name in its usage line. */
  readonly operands: string;
  readonly summary: string;
  readonly options: Readonly<Record<string, Option>>;
  /** Those that `--help` shows. The others are under `--help-all`. */
  readonly usual: readonly string[];
  /** Each is the arguments and what they do. `--help` shows the first two. */
  readonly examples: readonly (readonly [string, string])[];
  /** Returns the exit status. yargs has checked `options` against the command's own. */
  run(operands: string[], options: object, terminal: Terminal): Promise<number>;
}

/** An option with a value, which `read` checks. When it is given twice, the last counts. */
export function textOption(
  value: string,
  describe: string,
  read: (text: string) => unknown = String,
): Option {
  const coerce = (given: unknown): unknown => {
    const last: unknown = [given].flat().at(-1);
    return read(typeof last === 'string' ? last : '');
  };
  return { type: 'string', requiresArg: true, value, describe, coerce };
}

export function choiceOption<Choice extends string>(
  flag: string,
  choices: readonly Choice[],
  describe: string,
  valueOf: (choice: Choice) => unknown = String,
): Option {
  const read = (text: string): unknown => {
    const choice = choices.find((one) => one === text.toLowerCase());
    if (choice) return valueOf(choice);
    throw new Failure(`--${flag} takes ${listOf(choices, 'or')}, not "${text}"`);
  };
  return textOption('NAME', `${describe}: ${listOf(choices, 'or')}`, read);
}

export function numberOption(flag: string, least: number, most: number, describe: string): Option {
  const read = (text: string): number => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (number >= least && number <= most) return number;
    throw new Failure(`--${flag} takes a whole number from ${least} to ${most}, not "${text}"`);
  };
  return textOption('N', describe, read);
}

function dateOption(flag: string, describe: string): Option {
  const read = (text: string): string => {
    const { dates, rest } = findDates(text);
    const { monthFirst, dayFirst } = dates[0] ?? {};
    const day = monthFirst ?? dayFirst;
    if (day && day === (dayFirst ?? day) && rest.trim() === '') return day;
    throw new Failure(`--${flag} takes a date such as 2026-03-05, not "${text}"`);
  };
  return textOption('DATE', describe, read);
}

export const PERIOD_OPTIONS: Command['options'] = {
  since: dateOption('since', 'Only games of this day or later'),
  until: dateOption('until', 'Only games of this day or earlier'),
};

export interface WritingArguments<Format extends string> {
  readonly output?: string;
  readonly force?: boolean;
  readonly format?: Format;
  readonly excel?: boolean;
}

export function outputOptions(describe: string): Command['options'] {
  const read = (path: string): string => {
    if (path !== '') return path;
    throw new Failure('-o needs a file name');
  };
  return {
    output: { ...textOption('FILE', describe, read), alias: 'o' },
    force: { type: 'boolean', describe: 'Replace a file that is not as bowl-card left it' },
  };
}

export function writingOptions(formats: readonly string[]): Command['options'] {
  return {
    ...outputOptions('Write to this file, in the format that it ends in'),
    format: choiceOption('format', formats, 'Write as'),
    excel: { type: 'boolean', describe: 'CSV with the byte-order mark and CRLF for Excel' },
  };
}

/** Refuses a flag that was given where it would do nothing. */
export function onlyFor(
  formats: readonly string[],
  format: string,
  flag: string,
  value: unknown,
): void {
  if (value === undefined || value === false || formats.includes(format)) return;
  throw new Failure(`--${flag} applies only to --format ${listOf(formats, 'or')}`);
}

/** Extensions of formats that bowl-card cannot write. They are refused even with `--format`. */
const OTHER_FORMAT =
  /^(xls[mb]|xlt[xmb]|[fo]?od[stp]|numbers|pages|docx|ppt[xm]?|pdf|rtf|xml|svg|png|jpe?g|gif|webp|zip|gz|7z|tar|db|sqlite3?|parquet)$/;
/** These extensions imply a format unless `--format` is given. An extension in neither list gets plain text. */
const TEXT_FORMAT = /^(csv|json|html|xlsx|tsv|xls|doc|xhtml|jsonl|ya?ml|toml)$/;

const EXTENSIONS: Readonly<Record<string, string>> = {
  text: 'txt',
  class: 'txt',
  gradescope: 'json',
};

/** The format that `--format` names, or else the one that the output's extension does. */
export function outputFormat<Format extends string>(
  formats: readonly Format[],
  options: WritingArguments<Format>,
  { io }: Terminal,
): Format {
  const extensionOf = (format: string): string => EXTENSIONS[format] ?? format;
  const extension = extname(options.output ?? '')
    .slice(1)
    .toLowerCase()
    .replace(/^htm$/, 'html');
  const wanted = TEXT_FORMAT.test(extension) ? extension : 'txt';
  const implied = formats.find((name) => extensionOf(name) === wanted);
  const chosen = options.format ?? implied;
  const isOther = OTHER_FORMAT.test(extension) || (extension === 'xlsx' && chosen !== 'xlsx');
  const format = isOther ? undefined : chosen;
  if (isOther && implied && extension === 'xlsx') {
    throw new Failure(`a .xlsx file is a workbook, so --format ${chosen ?? ''} does not apply`);
  }
  if (!format) {
    const endings = new Set(formats.map((name) => `.${extensionOf(name)}`));
    const remedy =
      extension === 'pdf' && endings.has('.html')
        ? 'Write .html, and print it from a browser'
        : `End the name with ${listOf([...endings], 'or')}`;
    throw new Failure(`cannot write a .${extension} file. ${remedy}`);
  }
  if (format === 'xlsx' && (options.output ?? '-') === '-' && io.stdout.isTTY) {
    throw new Failure('name the workbook to write, as in -o report.xlsx');
  }
  onlyFor(['csv'], format, 'excel', options.excel);
  return format;
}

/** A page with a script goes to a .html file, or down a pipe. */
export function requirePage(output: string | undefined, { io }: Terminal, example: string): void {
  if (output === undefined ? io.stdout.isTTY : !/(\.html?|^-)$/i.test(output)) {
    throw new Failure(`name the page to write, as in: bowl-card ${example}`);
  }
}
