import { MAX_JSON_LENGTH } from '../common/limits.js';
import { count } from '../common/words.js';
import { confirmThen } from './dom.js';
import { dateOf, hasScores, hasTypedNames, namesIn, newNight, scoringOfNight } from './night.js';
import { isSaved, markedSaved, readNightFile, writeNightFile } from './night-file.js';
import type { Sheet } from './sheet.js';
import { showNotice } from './view.js';

export function saveFile(sheet: Sheet): void {
  const date = dateOf(sheet.night);
  // A line-up that is saved ahead of its night stays undated on the sheet.
  const night = hasScores(sheet.night) ? { ...sheet.night, date } : sheet.night;
  const link = document.createElement('a');
  link.download = night.date === undefined ? 'players.txt' : `night-${date}.txt`;
  link.href = URL.createObjectURL(new Blob([writeNightFile(night)], { type: 'text/plain' }));
  link.click();
  sheet.change(markedSaved(night), `Saved as ${link.download}`, 'save');
}

/** Asks first where `lost`, such as "scores", is in no file. */
function replaceNight(sheet: Sheet, title: string, lost: string, replace: () => void): void {
  if (lost === '' || isSaved(sheet.night)) return replace();
  sheet.formRow = undefined;
  const text = `The ${lost} on this sheet have not been saved.`;
  confirmThen({ title, text, yes: 'Discard', save: () => saveFile(sheet) }, replace);
}

export function startNight(sheet: Sheet): void {
  replaceNight(sheet, 'Start a new night?', hasScores(sheet.night) ? 'scores' : '', () =>
    sheet.change(
      newNight(namesIn(sheet.night.games.at(-1) ?? []), scoringOfNight(sheet.night)),
      'New night',
    ),
  );
}

export async function openFile(sheet: Sheet, file: File): Promise<void> {
  if (file.size > MAX_JSON_LENGTH) {
    showNotice(`${file.name} is larger than 1 MiB, so it was not opened.`);
    return;
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { night, others, diagnostics, notes } = readNightFile(bytes, file.name);
  if (!night || diagnostics.some(({ severity }) => severity === 'error')) {
    showNotice(`${file.name} was not opened.`, diagnostics);
    return;
  }
  const remarks = [
    others > 0 &&
      `A sheet holds one night, so ${count(others, 'game')} of other nights stayed out.`,
    night.date === undefined && hasScores(night) && "It has no clear date, so today's is shown.",
    ...notes.map((note) => `${note}.`),
  ].filter((remark) => remark !== false);
  const lost = hasScores(sheet.night) ? 'scores' : hasTypedNames(sheet.night) ? 'names' : '';
  replaceNight(sheet, `Open ${file.name}?`, lost, () => {
    const news = `Opened ${count(night.games.length, 'game')} from ${file.name}`;
    sheet.change(night, news);
    if (remarks.length + diagnostics.length > 0) {
      showNotice([`${news}.`, ...remarks].join(' '), diagnostics);
    }
  });
}
