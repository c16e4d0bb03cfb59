import { isError } from '../../common/diagnostic.js';
import { MAX_JSON_LENGTH } from '../../common/limits.js';
import { capitalised, count } from '../../common/words.js';
import { download } from '../dom.js';
import { ask } from './dialogs.js';
import {
  dateOf,
  hasScores,
  hasTypedNames,
  isPast,
  namesIn,
  newNight,
  type Night,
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
import { describeNight, showNotice } from './view.js';

const NIGHTS_KEPT = 10;

/** Returns the file's name. */
function downloadNight(night: Night): string {
  const name = night.date === undefined ? 'players.txt' : `night-${night.date}.txt`;
  download(new Blob([writeNightFile(night)], { type: 'text/plain' }), name);
  return name;
}

export function saveFile(sheet: Sheet): void {
  // A line-up that is saved ahead of its night stays undated on the sheet.
  const night = hasScores(sheet.night)
    ? { ...sheet.night, date: dateOf(sheet.night) }
    : sheet.night;
  sheet.change(markedSaved(night), `Saved as ${downloadNight(night)}`, 'save');
}

export function saveUnreadable({ store }: Sheet): void {
  download(new Blob([store.unreadable() ?? ''], { type: 'text/plain' }), 'unreadable-night.txt');
}

function offerToSave(title: string, text: string, save: () => void, goOn: () => void): void {
  const saveFirst = (): void => {
    save();
    goOn();
  };
  ask(title, text, ['Discard', goOn], ['Save first', saveFirst]);
}

/** Puts another night on the sheet, given what the earlier nights are to be. */
type Replace = (kept: readonly Night[]) => void;

/**
 * Adds the sheet's night to the earlier ones, even if it was saved, since a page cannot tell whether
 * a download was kept. The oldest makes room. Only nights with scores count.
 */
function putAway({ night }: Sheet, kept: readonly Night[], replace: Replace): void {
  if (!hasScores(night)) return replace(kept);
  const bowled = kept.filter(hasScores);
  const oldest = bowled.length < NIGHTS_KEPT ? undefined : bowled.at(-1);
  const goOn = (): void => replace([night, ...kept.filter((other) => other !== oldest)]);
  if (!oldest || isSaved(oldest)) return goOn();
  const text = `${describeNight(oldest)}. It has not been saved, and only ${NIGHTS_KEPT} earlier nights are kept.`;
  offerToSave('Discard the oldest night?', text, () => downloadNight(oldest), goOn);
}

/** Asks first if the night is unsaved. `lost` names what would be lost, such as "scores". */
function replaceNight(sheet: Sheet, title: string, lost: string, replace: Replace): void {
  const goOn = (): void => putAway(sheet, sheet.store.kept(), replace);
  if (lost === '' || isSaved(sheet.night)) return goOn();
  offerToSave(title, `The ${lost} on this sheet have not been saved.`, () => saveFile(sheet), goOn);
}

function lineUpOf({ games }: Night): string[] {
  return namesIn(games.at(-1) ?? []);
}

export function startNight(sheet: Sheet): void {
  const night = newNight(lineUpOf(sheet.night), scoringOfNight(sheet.night));
  const lost = hasScores(sheet.night) ? 'scores' : '';
  replaceNight(sheet, 'Start a new night?', lost, (kept) =>
    sheet.replace(night, kept, 'New night'),
  );
}

/** The two nights change places. One with no balls is kept only for a line-up that no other has. */
export function bringBack(sheet: Sheet, index: number): void {
  const all = sheet.store.kept();
  const night = all[index];
  if (!night) return;
  const isKnown = all.some((other) => lineUpOf(other).join() === lineUpOf(sheet.night).join());
  const others = all.toSpliced(index, 1);
  if (!hasScores(sheet.night) && hasTypedNames(sheet.night) && !isKnown) {
    others.unshift(sheet.night);
  }
  putAway(sheet, others, (kept) =>
    sheet.replace(night, kept, `The night of ${dateOf(night)} is back`),
  );
}

/** Asks before a new game is filed under a date that is past. */
export function inThisNight(sheet: Sheet, goOn: () => void): void {
  if (!isPast(sheet.night) || sheet.dateCheckedOn === today()) return goOn();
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

/** A file need not name its scoring, so it is read both as traditional and with the sheet's scoring. */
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
  ask(
    `How was ${file.name} scored?`,
    `It does not say, and this sheet is set to ${scoring.name}.`,
    [capitalised(asPlain.name), () => openNight(sheet, file, plain)],
    [capitalised(scoring.name), () => openNight(sheet, file, chosen)],
  );
}

function openNight(sheet: Sheet, file: File, read: NightFile): void {
  const { night, others, diagnostics, notes } = read;
  if (!night || diagnostics.some(isError)) {
    const other = diagnostics
      .flatMap(({ answers = [] }) => answers)
      .find(({ options }) => options.scoring)?.options.scoring;
    const remedy = other ? ` If it is ${other}, choose that under Scoring.` : '';
    return showNotice(`${file.name} was not opened.${remedy}`, diagnostics);
  }
  const scoring = scoringOfNight(night);
  const remarks = [
    scoring !== scoringOfNight(sheet.night) && `The scoring is now ${scoring.name}.`,
    others > 0 &&
      `A sheet holds one night, so ${count(others, 'game')} of other nights stayed out.`,
    night.date === undefined && hasScores(night) && "It has no clear date, so today's is shown.",
    ...notes.map((note) => `${note}.`),
  ].filter((remark) => remark !== false);
  const lost = hasScores(sheet.night) ? 'scores' : hasTypedNames(sheet.night) ? 'names' : '';
  replaceNight(sheet, `Open ${file.name}?`, lost, (kept) => {
    const news = `Opened ${count(night.games.length, 'game')} from ${file.name}`;
    sheet.replace(night, kept, news);
    if (remarks.length + diagnostics.length > 0) {
      showNotice([`${news}.`, ...remarks].join(' '), diagnostics);
    }
  });
}
