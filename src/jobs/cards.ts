import { count } from '../common/words.js';
import type { Run } from '../input/run.js';
import { classRefusal } from '../parse/class/writable.js';
import { gameThrough } from '../render/card-content.js';
import { type CsvOptions, exportRows } from '../render/export.js';
import { gamesTab, type GamesWriter } from '../render/games.js';
import { workbookPieces } from '../render/report.js';
import { MAX_TAB_ROWS } from '../render/workbook.js';
import { FRAMES } from '../score/rules.js';
import type { Made } from './made.js';

interface CardChoices {
  readonly through?: number;
  readonly isClassFormat?: boolean;
  /** Later games are read, and not written. */
  readonly most?: number;
}

/** Writes each game as it is read. */
export async function writeCards(
  run: Run,
  writer: GamesWriter,
  choices: CardChoices,
): Promise<Made> {
  const { through = FRAMES, isClassFormat = false, most = Infinity } = choices;
  let games = 0;
  const intake = await run.read({
    game(game) {
      if (++games <= most) writer.add(gameThrough(game, through));
    },
    refusalOf: isClassFormat ? classRefusal : undefined,
  });
  writer.end(intake.leftOut);
  return { intake };
}

export async function makeWorkbook(run: Run, options: CsvOptions): Promise<Made> {
  const tab = gamesTab(options);
  const fits = (): boolean => tab.rows.length <= MAX_TAB_ROWS;
  const intake = await run.read({
    game(game) {
      if (fits()) tab.add(exportRows([game], options));
    },
  });
  if (fits()) {
    return intake.games > 0 ? { intake, pieces: workbookPieces([tab.toTab()]) } : { intake };
  }
  return {
    intake,
    failure: `a tab holds only ${count(MAX_TAB_ROWS, 'row')} below its header. Write these games as CSV`,
  };
}
