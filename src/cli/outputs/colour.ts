import type { Palette } from '../../render/card.js';

/** The flag decides, then FORCE_COLOR, then NO_COLOR, then whether stdout is a terminal. */
function wantsColour(flag: boolean | undefined): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (flag !== undefined) return flag;
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR);
  return !NO_COLOR && process.stdout.isTTY && TERM !== 'dumb';
}

export async function paletteFor(flag: boolean | undefined): Promise<Palette | undefined> {
  if (!wantsColour(flag)) return undefined;
  const { Chalk } = await import('chalk');
  const chalk = new Chalk({ level: 1 });
  return { strike: chalk.bold.red, spare: chalk.bold.cyan, winner: chalk.bold.green };
}
