import type { Argv } from 'yargs';
import { wrapIndented } from '../../common/terminal-text.js';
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

/** The examples and, for the main command, the other commands. */
function epilogue(command: Command, commands: readonly Command[]): string {
  const examples = command.examples.map(
    ([words, effect]) => `  ${nameOf(command)} ${words}\n      ${effect}`,
  );
  const others = commands
    .filter((other) => other !== command)
    .map(({ name, summary }) => `  bowl-card ${name.padEnd(10)} ${summary}`);
  const list = `\n\nOther commands, each with its own --help:\n${others.join('\n')}`;
  return `Examples:\n${examples.join('\n')}${command.name ? '' : list}`;
}

export const COMMON_OPTIONS = {
  help: { type: 'boolean', alias: 'h', describe: 'Show this help' },
  version: { type: 'boolean', alias: 'v', describe: 'Show the version' },
} as const;

/** `parser` is a new one. Lines are as long as they need be unless `width` is given. */
export async function helpFor(
  parser: Argv,
  command: Command,
  commands: readonly Command[],
  width: number | undefined,
): Promise<string> {
  // yargs cannot show a value's name in the help, so it is added to the option's name.
  const options = Object.entries(command.options).map(
    ([flag, { value, alias, describe }]) =>
      [value ? `${flag} ${value}` : flag, { alias, describe }] as const,
  );
  const help = await parser
    .usage(`${nameOf(command)} [options] ${command.operands}\n\n${command.summary}.`)
    .options({ ...Object.fromEntries(options), ...COMMON_OPTIONS })
    .usageConfiguration({ 'hide-types': true })
    .wrap(width ?? null)
    .getHelp();
  const lines = epilogue(command, commands).split('\n');
  return [help, '', ...(width ? lines.flatMap((line) => wrapIndented(line, width)) : lines)].join(
    '\n',
  );
}
