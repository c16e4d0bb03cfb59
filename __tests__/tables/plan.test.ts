// A plan is plain data: which columns hold what.
import { describe, expect, test } from '@jest/globals';
import { declaredBy } from '../../src/parse/settle/declared.js';
import { cellsOfText } from '../../src/tables/grid/open.js';
import { tablesIn } from '../../src/tables/plan/cut.js';
import { planOf } from '../../src/tables/plan/plan.js';
import { unreadColumns } from '../../src/tables/plan/unread.js';
import { run } from '../support/command.js';

function planned(text, choices = {}) {
  const declared = declaredBy(choices);
  const [table] = tablesIn(cellsOfText(text.split('|')), declared.renames);
  return { table, panels: planOf(table, declared) };
}

const game = (column, number) => ({ kind: 'total', column, number });

describe('planOf', () => {
  test.each([
    [
      'Date,Player,Score|2026-03-05,Ann,150',
      [{ names: [1], at: { date: 0 }, groups: [{ games: [game(2, undefined)], sums: [] }] }],
    ],
    [
      'Team,Bowler,Avg,G1,G2,Series|Owls,Ann,150,151,152,303',
      [{ names: [1], at: { team: 0 }, groups: [{ games: [game(3, 1), game(4, 2)], sums: [5] }] }],
    ],
    [
      'First name,Last name,Total,Scratch|Ann,Lee,190,150',
      [{ names: [0, 1], groups: [{ games: [game(3, undefined)] }] }],
    ],
    [
      ',Week 1,,Week 2,,|Name,G1,G2,G1,G2,Total|Ann,150,160,170,180,660',
      [
        {
          groups: [
            { label: { week: 1 }, games: [game(1, 1), game(2, 2)], sums: [] },
            { label: { week: 2 }, games: [game(3, 1), game(4, 2)], sums: [] },
          ],
        },
      ],
    ],
    [
      "Date,Mum's score,Dad's score|2026-01-03,102,134",
      [{ names: [], groups: [{ label: { bowler: 'Mum' } }, { label: { bowler: 'Dad' } }] }],
    ],
    [
      'Hawks,,,Owls|Name,Score,,Name,Score|Ann,150,,Cy,170',
      [
        { team: 'Hawks', names: [0], played: [1] },
        { team: 'Owls', names: [3], played: [4] },
      ],
    ],
    [',G1,G2|Ann,150,160', [{ names: [0], played: [1, 2] }]],
    ['Name,Games,Pins|Ann,2,290', [{ groups: [] }]],
    ['Name,Total|Ann,450|Bo,390', [{ groups: [] }]],
  ])('%s', (text, panels) => expect(planned(text).panels).toMatchObject(panels));

  test.each([
    ['X,9-,8/,53,X,7/,X,6/,8/,X18', 'frames', 1],
    ['81,72,63,54,45,36,27,18,90,81', 'frames', 1],
    ['81,172,63,154,145,136,127,118,190,181', 'total', 10],
  ])('ten numbered columns over %s hold %s', (cells, kind, count) => {
    const [{ groups }] = planned(`Name,1,2,3,4,5,6,7,8,9,10|Ann,${cells}`).panels;
    expect(groups[0].games.map((one) => one.kind)).toEqual(Array(count).fill(kind));
  });

  test('what is declared beats a heading', () => {
    const { panels } = planned('Name,Nick,Punkte|Ann,Ace,150', {
      columns: { Nick: 'player', C: 'score' },
    });
    expect(panels).toMatchObject([{ names: [1], played: [2] }]);
  });
});

test.each([
  ['Name,G1,Final|Ann,150,160', 'Final', 'games'],
  ['Name,G1,G1|Ann,150,160', 'C', 'games'],
  ['Who,Date,Score|Ann,2026-03-05,150|Bo,2026-03-05,140', 'Who', 'bowlers'],
  ['Name,Score,Fecha|Ann,150,2026-03-05', 'Fecha', 'dates'],
  ['Name,Type,Score|Ann,Scratch,150|Ann,Handicap,190', 'Type', 'kinds of row'],
  ['Name,Avg,Score|Ann,140,150', 'Avg', 'other figures'],
  ['Bowler,Score,Opposing bowler|Ann,150,Cy', 'Opposing bowler', 'other names'],
])('in %s, the column %s is unread, and may hold %s', (text, name, holds) => {
  const { table, panels } = planned(text);
  expect(unreadColumns(table, panels[0])).toMatchObject([{ column: { name }, holds }]);
});

test('check --verbose prints the plan', async () => {
  const input = 'Date,Bowler,G1,G2,Series\n2026-03-05,Ann,150,160,310';
  expect((await run('check - --verbose', { input })).stdout).toContain(
    'stdin:1: bowler: "Bowler"\nstdin:1: date: "Date"\nstdin:1: games: "G1", "G2", checked against "Series"\n',
  );
});
