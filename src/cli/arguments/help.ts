import type { Argv } from 'yargs';
import { PAGE_WIDTH, wrapIndented } from '../../common/terminal-text.js';
import type { Command } from './options.js';

declare module 'yargs' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a merged interface repeats its parameter
  interface Argv<T> {
    /** yargs has it, and its types do not. */
    usageConfiguration(options: { 'hide-types': boolean }): this;
  }
}

export function nameOf(command: Command): string {
  return `bowl-card ${command.name}`.trim();
}

/** A short example has its effect beside it. */
function exampleLines(command: Command, examples: Command['examples']): string[] {
  const rows = examples.map(
    ([words, effect]) => [`  ${nameOf(command)} ${words}`, effect] as const,
  );
  const width = Math.max(...rows.map(([line]) => line.length));
  const beside = rows.map(([line, effect]) => `${line.padEnd(width)}  ${effect}`);
  return beside.every(({ length }) => length <= PAGE_WIDTH)
    ? beside
    : rows.flatMap(([line, effect]) => [line, `      ${effect}`]);
}

function otherCommandLines(commands: readonly Command[]): string[] {
  const lines = commands
    .filter(({ name }) => name)
    .map(({ name, summary }) => `  bowl-card ${name.padEnd(10)} ${summary}`);
  return ['', 'Other commands, each with its own --help:', ...lines];
}

export const COMMON_OPTIONS: Command['options'] = {
  help: { type: 'boolean', alias: 'h', describe: 'Show the usual options' },
  'help-all': { type: 'boolean', describe: 'Show every option' },
  version: { type: 'boolean', alias: 'v', describe: 'Show the version' },
};

/** `parser` is a new one. Lines are as long as they need be unless `width` is given. */
export async function helpFor(
  parser: Argv,
  command: Command,
  commands: readonly Command[],
  { width, showsAll }: { width: number | undefined; showsAll: boolean },
): Promise<string> {
  // yargs cannot show a value's name in the help, so it is added to the option's name.
  const options = Object.entries({ ...command.options, ...COMMON_OPTIONS })
    .filter(([flag]) => showsAll || flag === 'help-all' || command.usual.includes(flag))
    .map(
      ([flag, { value, alias, describe }]) =>
        [value ? `${flag} ${value}` : flag, { alias, describe }] as const,
    );
  const help = await parser
    .usage(`${nameOf(command)} [options] ${command.operands}\n\n${command.summary}.`)
    .options(Object.fromEntries(options))
    .usageConfiguration({ 'hide-types': true })
    .wrap(width ?? null)
    .getHelp();
  const lines = [
    'Examples:',
    ...exampleLines(command, showsAll ? command.examples : command.examples.slice(0, 2)),
    ...(command.name ? [] : otherCommandLines(commands)),
  ];
  return [help, '', ...(width ? lines.flatMap((line) => wrapIndented(line, width)) : lines)].join(
    '\n',
  );
}
