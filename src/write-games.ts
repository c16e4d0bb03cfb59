import { LeftOut } from './common/left-out.js';
import { capitalised, listOf } from './common/words.js';
import { classRefusal } from './parse/class/writable.js';
import type { CsvOptions } from './render/export.js';
import { GAMES_FORMATS, gamesReport } from './render/games.js';
import type { Game } from './score/game.js';

export interface WriteOptions extends CsvOptions {
  readonly format?: 'text' | 'csv' | 'json' | 'html' | 'class';
  /** For text: show each frame's arithmetic under its card. */
  readonly explain?: boolean;
}

/** The games as the command writes them. It throws a `RangeError` for one that the class format cannot hold. */
export function writeGames(games: Iterable<Game>, options: WriteOptions = {}): string {
  const { format = 'text' } = options;
  const formats: readonly string[] = GAMES_FORMATS.filter((one) => one !== 'xlsx');
  if (!formats.includes(format)) throw new RangeError(`A format is ${listOf(formats, 'or')}.`);
  const all = [...games];
  const refusal = format === 'class' ? all.map(classRefusal).find(Boolean) : undefined;
  if (refusal) throw new RangeError(`${capitalised(refusal.message)}.`);
  const report = gamesReport(format, options, undefined);
  return report.start + report.games(all) + report.end(new LeftOut());
}
