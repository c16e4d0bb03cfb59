import { type Pieces, workbookPieces } from '../render/report.js';
import type { Column } from '../render/table.js';
import { tabOf } from '../render/workbook.js';
import { type Rules, SETTING_KEYS, settingName, SETTINGS } from './typed/settings.js';

type Cell = string | number | undefined;

/** A table of the example, with its header first. */
type ExampleTable = readonly (readonly Cell[])[];

const ROSTER = `Ann Lee,Pin Pals,172
Bo Diaz,Pin Pals,148
Cy Park,Split Ends,131
Dee Okafor,Split Ends,185
Eli Novak,Gutter Gang,160
Fay Rossi,Gutter Gang,
Gus Walsh,Spare Parts,156
Hana Sato,Spare Parts,167
Ivo Berger,,150`;

const SCORES = `1,1,Pin Pals,Ann Lee,181,165,190
1,1,Pin Pals,Bo Diaz,139,152,147
1,2,Split Ends,Cy Park,128,144,119
1,2,Split Ends,Dee Okafor,201,176,188
1,3,Gutter Gang,Eli Novak,155,171,149
1,3,Gutter Gang,Fay Rossi,122,140,135
1,4,Spare Parts,Gus Walsh,a,a,a
1,4,Spare Parts,Hana Sato,174,158,183
2,1,Gutter Gang,Eli Novak,168,150,177
2,1,Gutter Gang,Fay Rossi,131,126,151
2,2,Pin Pals,Ann Lee,169,204,173
2,2,Pin Pals,Bo Diaz,156,141,
2,2,Pin Pals,Ivo Berger,,,162
2,3,Spare Parts,Gus Walsh,149,163,170
2,3,Spare Parts,Hana Sato,160,179,155
2,4,Split Ends,Cy Park,137,125,146
2,4,Split Ends,Dee Okafor,179,192,167
3,1,Spare Parts,,,,
3,2,Pin Pals,,,,
3,3,Split Ends,,,,
3,4,Gutter Gang,,,,`;

const DATES = ['2026-09-08', '2026-09-15', '2026-09-22'];

const SHOWN: Partial<Record<keyof Rules, Cell>> = {
  handicap: '90% of 220',
  negativeHandicap: 'no',
  weeks: 12,
  firstDate: DATES[0],
  games: 3,
};

function cellsOf(text: string): Cell[][] {
  return text
    .split('\n')
    .map((line) => line.split(',').map((cell) => Number(cell) || cell || undefined));
}

/** A small league to type over: an absence in week 1, a substitute in week 2, and week 3's lanes. */
function exampleLeague(): Readonly<Record<'scores' | 'roster' | 'rules', ExampleTable>> {
  return {
    scores: [
      ...cellsOf('Week,Date,Lane,Team,Bowler,Game 1,Game 2,Game 3,Status,Points override'),
      ...cellsOf(SCORES).map(([week, ...rest]) => [week, DATES[Number(week) - 1], ...rest]),
    ],
    roster: [['Bowler', 'Team', 'Entering'], ...cellsOf(ROSTER)],
    rules: [
      ['Setting', 'Value', 'What it means'],
      ...SETTING_KEYS.map((key) => [
        settingName(key),
        key in SHOWN ? SHOWN[key] : (SETTINGS[key].byDefault as Cell),
        SETTINGS[key].explanation,
      ]),
    ],
  };
}

export function exampleTables(): {
  name: string;
  columns: Column<readonly Cell[]>[];
  rows: ExampleTable;
}[] {
  return Object.entries(exampleLeague()).map(([name, [header = [], ...rows]]) => ({
    name,
    columns: header.map((heading, at) => ({ name: String(heading), value: (row) => row[at] })),
    rows,
  }));
}

export function exampleWorkbook(): Pieces {
  return workbookPieces(
    exampleTables().map(({ name, columns, rows }) => tabOf(name, columns, rows)),
  );
}
