import type { Palette } from '../../render/card.js';
import type { Io } from '../io.js';

/** The flag decides, then FORCE_COLOR, then NO_COLOR, then whether stdout is a terminal. */
function wantsColour(flag: boolean | undefined, { env, stdout }: Io): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = env;
  if (flag !== undefined) return flag;
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR);
  return !NO_COLOR && stdout.isTTY === true && TERM !== 'dumb';
}

export async function paletteFor(flag: boolean | undefined, io: Io): Promise<Palette | undefined> {
  if (!wantsColour(flag, io)) return undefined;
  const { Chalk } = await import('chalk');
  const chalk = new Chalk({ level: 1 });
  return { strike: chalk.bold.red, spare: chalk.bold.cyan, winner: chalk.bold.green };
}
