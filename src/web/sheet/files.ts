import { isError } from '../../common/diagnostic.js';
import { MAX_JSON_LENGTH } from '../../common/limits.js';
import { capitalised, count, listOf } from '../../common/words.js';
import { download } from '../dom.js';
import { ask } from './dialogs.js';
import {
  dateOf,
  hasScores,
  hasTypedNames,
  isPast,
  namesIn,
  newNight,
  scoringOfNight,
  today,
} from './night.js';
import {
  isSaved,
  markedSaved,
  type NightFile,
  readNightFile,
  writeNightFile,
} from './night-file.js';
import type { Sheet } from './sheet.js';
import { showNotice } from './view.js';

export function saveFile(sheet: Sheet): void {
  const date = dateOf(sheet.night);
  // A line-up that is saved ahead of its night stays undated on the sheet.
  const night = hasScores(sheet.night) ? { ...sheet.night, date } : sheet.night;
  const name = night.date === undefined ? 'players.txt' : `night-${date}.txt`;
  download(new Blob([writeNightFile(night)], { type: 'text/plain' }), name);
  sheet.change(markedSaved(night), `Saved as ${name}`, 'save');
}

export function saveUnreadable({ store }: Sheet): void {
  download(new Blob([store.unreadable() ?? ''], { type: 'text/plain' }), 'unreadable-night.txt');
}

/** Replaces the night, asking first if it is unsaved. `lost` names what would be lost, such as "scores". */
function replaceNight(sheet: Sheet, title: string, lost: string, replace: () => void): void {
  if (lost === '' || isSaved(sheet.night)) return replace();
  sheet.formRow = undefined;
  const saveFirst = (): void => {
    saveFile(sheet);
    replace();
  };
  ask(
    title,
    `The ${lost} on this sheet have not been saved.`,
    ['Discard', replace],
    ['Save first', saveFirst],
  );
}

export function startNight(sheet: Sheet): void {
  replaceNight(sheet, 'Start a new night?', hasScores(sheet.night) ? 'scores' : '', () => {
    const { night } = sheet;
    sheet.replace(newNight(namesIn(night.games.at(-1) ?? []), scoringOfNight(night)), 'New night');
  });
}

/** The two nights change places, so nothing is lost. */
export function bringBack(sheet: Sheet, index: number): void {
  const night = sheet.store.parse(sheet.store.kept()[index] ?? '');
  if (night) sheet.replace(night, `The night of ${dateOf(night)} is back`, index);
}

/** Asks before a new game is filed under a date that is past. */
export function inThisNight(sheet: Sheet, goOn: () => void): void {
  if (!isPast(sheet.night) || sheet.dateCheckedOn === today()) return goOn();
  sheet.formRow = undefined;
  const date = dateOf(sheet.night);
  const keepDate = (): void => {
    sheet.dateCheckedOn = today();
    goOn();
  };
  ask(
    'Is this a new night?',
    `The games on this sheet are from ${date}, and today is ${today()}.`,
    ['Same night', keepDate],
    ['New night', () => startNight(sheet)],
  );
}

/** A file need not name its scoring, so on a sheet that has another, it is read both ways. */
export async function openFile(sheet: Sheet, file: File): Promise<void> {
  if (file.size > MAX_JSON_LENGTH) {
    showNotice(`${file.name} is larger than 1 MiB, so it was not opened.`);
    return;
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const scoring = scoringOfNight(sheet.night);
  const plain = readNightFile(bytes, file.name);
  const chosen = readNightFile(bytes, file.name, scoring);
  const [asPlain, asChosen] = [plain, chosen].map(({ night, diagnostics }) =>
    night && !diagnostics.some(isError) ? scoringOfNight(night) : undefined,
  );
  if (!asPlain || !asChosen || asPlain === asChosen) {
    openNight(sheet, file, asPlain ? plain : chosen);
    return;
  }
  sheet.formRow = undefined;
  ask(
    `How was ${file.name} scored?`,
    `It does not say, and this sheet is set to ${scoring.name}.`,
    [capitalised(asPlain.name), () => openNight(sheet, file, plain)],
    [capitalised(scoring.name), () => openNight(sheet, file, chosen)],
  );
}

function openNight(
  sheet: Sheet,
  file: File,
  { night, others, absent, diagnostics, notes }: NightFile,
): void {
  if (!night || diagnostics.some(isError)) {
    const other = diagnostics
      .flatMap(({ answers = [] }) => answers)
      .find(({ options }) => options.scoring)?.options.scoring;
    const remedy = other ? ` If it is ${other}, choose that under Scoring.` : '';
    showNotice(`${file.name} was not opened.${remedy}`, diagnostics);
    return;
  }
  const scoring = scoringOfNight(night);
  const remarks = [
    scoring !== scoringOfNight(sheet.night) && `The scoring is now ${scoring.name}.`,
    others > 0 &&
      `A sheet holds one night, so ${count(others, 'game')} of other nights stayed out.`,
    absent.length > 0 && `Marked as gone where they did not bowl: ${listOf(absent)}.`,
    night.date === undefined && hasScores(night) && "It has no clear date, so today's is shown.",
    ...notes.map((note) => `${note}.`),
  ].filter((remark) => remark !== false);
  const lost = hasScores(sheet.night) ? 'scores' : hasTypedNames(sheet.night) ? 'names' : '';
  replaceNight(sheet, `Open ${file.name}?`, lost, () => {
    const news = `Opened ${count(night.games.length, 'game')} from ${file.name}`;
    sheet.replace(night, news);
    if (remarks.length + diagnostics.length > 0) {
      showNotice([`${news}.`, ...remarks].join(' '), diagnostics);
    }
  });
}
