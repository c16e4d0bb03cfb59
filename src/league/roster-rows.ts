import { columnIs, ignoring } from '../common/answers.js';
import { clip } from '../common/words.js';
import { narrow } from '../parse/notation/numbers.js';
import { PERFECT_GAME } from '../score/rules.js';
import type { Diagnose, RosterRow } from './input/lines.js';

/** An average as typed, with its fraction dropped. */
export function parseAverage(text: string): number | undefined {
  const whole = /^(?:bk|e)?(\d{1,3})(?:[.,]\d+)?$/i.exec(narrow(text))?.[1];
  return whole !== undefined && Number(whole) <= PERFECT_GAME ? Number(whole) : undefined;
}

export function warnOfColumns(row: RosterRow, diagnose: Diagnose): void {
  const { name, team, entering, strays, assumed } = row;
  if (assumed !== undefined) {
    diagnose(row, {
      code: 'assumed-entering',
      message: `does the column "${clip(assumed)}" hold the entering averages?`,
      hint: 'If so, head it "Entering".',
      answers: [columnIs(assumed, 'entering', 'it does'), ignoring(assumed)],
    });
  }
  const stray = strays.find(
    (cell) =>
      name === '' || (parseAverage(cell) ? entering === '' : team === '' && entering === ''),
  );
  if (stray !== undefined) {
    diagnose(row, {
      code: 'stray-cell',
      proposes: 'it is a remark',
      message: `"${clip(stray)}" is under no heading of the roster`,
      hint: 'Move it under its heading, or give its column one, such as Notes.',
    });
  }
}

/** In the scores, a team on its first row holds for those below. In the roster, those are substitutes. */
export function warnOfTeamsOfOne(rows: readonly RosterRow[], diagnose: Diagnose): void {
  const firsts = rows.flatMap(({ team }, at) => (team === '' ? [] : at));
  const [first = 0, second] = firsts;
  const [above, below] = [rows[first], rows[first + 1]];
  const isEachAlone =
    new Set(firsts.map((at) => rows[at]?.team)).size === firsts.length &&
    firsts.slice(0, -1).every((at) => rows[at + 1]?.team === '');
  if (second === undefined || !above || !below || !isEachAlone) return;
  diagnose(below, {
    code: 'assumed-team',
    proposes: 'they are substitutes',
    message: `each team is on one row of the roster, so ${below.name} and the others with no team would be substitutes`,
    hint: `Write the team on each of its rows, as "${clip(above.team)}", and "Sub" for a substitute.`,
  });
}
