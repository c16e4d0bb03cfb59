import { remembering } from '../../common/remember.js';
import type { NotBowled } from '../../score/game.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { narrow } from './numbers.js';

type Absence = NotBowled['absence'];

const WORDS: readonly (readonly [Absence, RegExp])[] = [
  ['absent', /^(a|ab|abs|absent|absentee|b|bl|blind|no[ -]?show)$/i],
  ['vacant', /^(v|vac|vacant|vacancy)$/i],
  ['injured', /^(i|inj|injured|injury)$/i],
  ['pacer', /^(p|pace|pacer)$/i],
];

/** Under Status, it says that the row is right as it is typed. It may stand beside another word. */
export const CHECKED = /[\s,;]*\bchecked\b[\s,;.]*/i;

/** A word such as "abs" or "Vacant". */
export function absenceNamed(word: string): Absence | undefined {
  return WORDS.find(([, spelling]) => spelling.test(word))?.[0];
}

/** What stands in a score's place for a game not bowled: `a`, `a140`, `140 (blind)`, `v120`. */
export function parseAbsence(text: string): NotBowled | undefined {
  const [, before, word = '', after] =
    /^(\d{1,3})? ?\(?([a-z]+(?:[ -]show)?)\.?\)?[ :-]?\(?(\d{1,3})?\)?$/i.exec(narrow(text)) ?? [];
  const absence = absenceNamed(word);
  const standIn = (before ?? after) === undefined ? undefined : Number(before ?? after);
  // "15a0" is a slip in a total.
  if (!absence || (before && after) || (standIn ?? 0) > PERFECT_GAME) return undefined;
  return { kind: 'not-bowled', absence, standIn };
}

/** For a row named "Vacant 2", "Blind", "Blind - Ann" or "Ann (absent)": its absence, and the name to keep. */
export const absenceInName = remembering((name): { absence: Absence; name: string } | false => {
  const [, lead = '', after] = /^(absent|\w{3,}(?= ?[-–:] ))(?: ?[-–:])? (.+)$/i.exec(name) ?? [];
  const first = absenceNamed(lead);
  if (first && after && !/^(#?\d|bowler|score|\()/i.test(after)) {
    return { absence: first, name: after };
  }
  const [, person, remark, whole] =
    /^(?:(.+?)(?: ?\(| [-–] )(\w{3,})\)?|\(?(vacant|vacancy|blind|absent|absentee|pacer)\)?(?: ?#?\d+| bowler| score| \(.*\))?)$/i.exec(
      name,
    ) ?? [];
  const word = remark ?? whole;
  const absence = word === undefined ? undefined : absenceNamed(word);
  return absence ? { absence, name: person ?? name } : false;
});
