import { playerOrNot } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { mostly } from '../../common/groups.js';
import { personKey } from '../../common/names.js';
import { isSentence } from '../../parse/notation/labels.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { cellAt } from '../../parse/notation/row.js';
import { hasBalls } from '../plan/plan.js';
import type { Entry } from '../read/items.js';
import { mayBeLabel } from '../words/listed.js';
import { type Figures, LOWEST_LIKELY, ROWS_TO_COMPARE, sumsUp } from './sums.js';

export const ALWAYS_A_SUM = 'In each game it has the sum or the average of the rows above';

export function bowlerOrNot(name: string, why: string): Draft {
  return {
    code: 'sum-or-player',
    message: `is "${name}" a bowler? ${why}`,
    hint: 'If it is a summary, name the row Total or Average.',
    answers: playerOrNot(name),
    cause: personKey(name),
  };
}

/** What all of one name's rows have in common. */
interface Rows {
  readonly name: string;
  figures: number;
  areTiny: boolean;
  areSums: boolean;
}

function figuresOf({ row, panel }: Entry): Figures {
  return panel.played.map((column) => parseTotal(cellAt(row, column)) ?? NaN);
}

/** The figures of the rows just above an entry, back to a header, a title, a summary or another night. */
function rowsAbove(entries: readonly Entry[], at: number): Figures[] {
  const run = entries[at]?.context.run;
  const above = entries.slice(Math.max(0, at - ROWS_TO_COMPARE), at);
  return above.filter(({ context }) => context.run === run).map(figuresOf);
}

/** The question about each name that may be no bowler's, by its `personKey`. Someone who threw balls is a bowler. */
export function oddNames(all: readonly Entry[], isList: boolean): Map<string, Draft> {
  const entries = all.filter(({ name, panel }) => name !== '' && !hasBalls(panel));
  const names = new Map<string, Rows>();
  entries.forEach((entry, at) => {
    const key = personKey(entry.name);
    const rows = names.get(key) ?? { name: entry.name, figures: 0, areTiny: true, areSums: true };
    const own = rows.areTiny || rows.areSums ? figuresOf(entry) : [];
    const filled = own.filter((figure) => !isNaN(figure));
    if (filled.length === 0) return;
    const isLast = entries[at + 1]?.context.run !== entry.context.run;
    rows.figures += filled.length;
    rows.areTiny &&= filled.every((figure) => figure < LOWEST_LIKELY) && filled.some(Boolean);
    rows.areSums &&= sumsUp(own, rowsAbove(entries, at), isLast);
    names.set(key, rows);
  });
  // Where the names are such as "Team 1" and "Team 2", the table is of teams.
  const areTeams = mostly([...names.values()], ({ name }) => /^team\b/i.test(name));
  const whyOdd = ({ name, figures, areTiny, areSums }: Rows): string | false =>
    (!areTeams && mayBeLabel(name) && 'Its name may be a label') ||
    // With no header over it, a remark reads as a name.
    (isList && (isSentence(name) || /\d\p{L}/u.test(name)) && 'It may be a remark') ||
    (areTiny && 'Its figures are very low') ||
    // A single figure often equals a sum or a mean by chance, so the standings judge that across all files.
    (areSums && figures > 1 && ALWAYS_A_SUM);
  return new Map(
    [...names].flatMap(([key, rows]) => {
      const why = whyOdd(rows);
      return why ? [[key, bowlerOrNot(rows.name, why)] as const] : [];
    }),
  );
}
