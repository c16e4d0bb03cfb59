import { isMonth } from '../../parse/notation/dates.js';
import { isPlainName } from '../../parse/notation/labels.js';
import { stemOf, withoutYear } from '../../parse/settle/origin.js';
import { labelIn } from '../words/labels.js';
import { isOnlyAboutBowling } from '../words/listed.js';

// Whose games a table with no names holds, by the names of its file and its tab.

const SEASON = /^(19|20)\d\d(-(20)?\d\d)?$/;

function bowlerIn(name: string): string | undefined {
  const { bowler, section, date, week } = labelIn(name);
  const own = bowler ?? (date === undefined && week === undefined ? name : section);
  return own && !SEASON.test(own) ? withoutYear(own) : undefined;
}

/** The file's name without its date, week and year. With nothing else in it, the folder's. */
export function bowlerOfFile(path: string): string {
  const folder = path.split(/[/\\]/).at(-2) ?? '';
  const stem = stemOf(path);
  return bowlerIn(stem) ?? (/\p{L}/u.test(folder) ? bowlerIn(folder) : undefined) ?? stem;
}

/** Tabs are named for bowlers where there are several, and one has plainly a person's name. */
export function bowlersOfTabs(names: readonly string[]): (string | undefined)[] {
  // Numbers names its tabs "Ann - Table 1".
  const own = names.map((name) => bowlerIn(name.replace(/ - \p{L}+ \d+$/u, '')) ?? '');
  const isPersons = (name: string): boolean => name !== '' && isPlainName(name) && !isMonth(name);
  const mayBeName = (name: string): boolean =>
    name !== '' && !isOnlyAboutBowling(name) && !/^\p{L}+\d+$/u.test(name);
  return own.map((name) =>
    names.length > 1 && own.some(isPersons) && mayBeName(name) ? name : undefined,
  );
}
