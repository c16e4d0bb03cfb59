import { columnIs, ignoring } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { groupBy } from '../../common/groups.js';
import { clip, count } from '../../common/words.js';
import { narrow, parseTotal } from '../../parse/notation/numbers.js';
import { PERFECT_GAME, PINS } from '../../score/rules.js';
import {
  atCell,
  atTyped,
  type CarriedRow,
  type Diagnose,
  type Located,
  type RosterRow,
  type TypedCell,
} from './lines.js';
import { parsePoints } from './settings.js';

/** An average as typed, with its fraction dropped. */
export function parseAverage(text: string): number | undefined {
  const whole = /^(?:bk|e)?(\d{1,3})(?:[.,]\d+)?$/i.exec(narrow(text))?.[1];
  return whole !== undefined && Number(whole) <= PERFECT_GAME ? Number(whole) : undefined;
}

const LOWEST_AVERAGE = 50;

/** A whole number, perhaps with a separator in its thousands. Undefined, with an error, for anything else. */
export function countIn(
  cell: TypedCell | undefined,
  row: Located,
  diagnose: Diagnose,
  read = parseTotal,
): number | undefined {
  if (!cell || /^-?$/.test(cell.text)) return undefined;
  const figure = read(
    /^[1-9]\d{0,2}([,. \u00a0']\d{3})+$/.test(cell.text) ? cell.text.replace(/\D/g, '') : cell.text,
  );
  if (figure === undefined) {
    const message = `"${clip(cell.text)}" is no figure for ${cell.heading}`;
    diagnose(atTyped(row, cell), { code: 'bad-roster', message, hint: 'Write a number.' });
  }
  return figure;
}

export type CarriedHighs = Readonly<Record<'highGame' | 'highSeries', number | undefined>>;

/** A high of 0 means none. */
export function highsIn(row: RosterRow | CarriedRow, diagnose: Diagnose): CarriedHighs {
  return {
    highGame: countIn(row.figures.highGame, row, diagnose) || undefined,
    highSeries: countIn(row.figures.highSeries, row, diagnose) || undefined,
  };
}

/** A bowler's figures from before the first week that is typed. */
export interface CarriedGames extends CarriedHighs {
  readonly games: number;
  readonly pins: number;
  readonly points: number;
}

export function carriedGamesOf(row: RosterRow, diagnose: Diagnose): CarriedGames {
  const { figures } = row;
  const games = countIn(figures.games, row, diagnose) ?? 0;
  const pins = countIn(figures.pins, row, diagnose) ?? 0;
  if (pins > games * PERFECT_GAME || (games > 0 && pins < games * PINS)) {
    diagnose(atTyped(row, figures.pins ?? figures.games), {
      code: 'bad-roster',
      message: `${row.name} cannot have ${count(pins, 'pin')} in ${count(games, 'game')}`,
      hint: 'Give both Games and Pins, without handicap, as they stood before the first week that is typed.',
    });
  }
  const points = countIn(figures.points, row, diagnose, parsePoints) ?? 0;
  return { games, pins, points, ...highsIn(row, diagnose) };
}

/** A column of figures that is not understood may be the entering averages, or games to carry in. */
export function askOfColumns(rows: readonly RosterRow[], diagnose: Diagnose): void {
  const cells = rows.flatMap((row) => row.unread.map((cell) => ({ row, ...cell })));
  for (const [heading, own] of groupBy(cells, (cell) => cell.heading)) {
    const [{ row, place, isKnown: isAside }] = own;
    const isMostly = (test: (text: string) => boolean): boolean =>
      own.filter(({ text }) => test(text)).length * 2 > own.length;
    const mayBeEntering =
      !row.figures.entering && isMostly((text) => (parseAverage(text) ?? 0) >= LOWEST_AVERAGE);
    if (heading === '') {
      const isLost = ({ row: { name, team, figures }, text }: (typeof own)[number]): boolean =>
        name === '' ||
        (!figures.entering?.text && (team === '' || parseAverage(text) !== undefined));
      for (const cell of own.filter(isLost)) {
        diagnose(atTyped(cell.row, cell), {
          code: 'stray-cell',
          message: `what is "${clip(cell.text)}"? It is under no heading of the roster`,
          hint: 'Move it under its heading, or give its column one, such as Notes.',
          proposes: 'it is a remark',
        });
      }
    } else if (
      // A column with one figure for everyone, such as a fee, holds no averages.
      isAside
        ? mayBeEntering && own.some(({ text }) => text !== own[0].text)
        : isMostly((text) => /^\d{1,5}([.,]\d+)?$/.test(text))
    ) {
      diagnose({ source: row.source, place }, askOfColumn(heading, mayBeEntering));
    }
  }
}

function askOfColumn(heading: string, mayBeEntering: boolean): Draft {
  return {
    code: 'roster-column',
    message: `what does the roster's column "${clip(heading)}" hold?`,
    hint: 'Head it Entering, Games, Pins, High game or High series if it is one of those, or else Notes.',
    answers: [
      ...(mayBeEntering ? [columnIs(heading, 'entering', 'the entering averages')] : []),
      ignoring(heading),
    ],
    cause: heading,
  };
}

/** In the scores, a team may be written on its first row only. On a roster, that makes the rest substitutes. */
export function askOfTeamsOfOne(rows: readonly RosterRow[], diagnose: Diagnose): void {
  const firsts = rows.flatMap(({ team }, at) => (team === '' ? [] : at));
  const [first = 0, second] = firsts;
  const [above, below] = [rows[first], rows[first + 1]];
  const isEachAlone =
    new Set(firsts.map((at) => rows[at]?.team)).size === firsts.length &&
    firsts.slice(0, -1).every((at) => rows[at + 1]?.team === '');
  if (second === undefined || !above || !below || !isEachAlone) return;
  diagnose(atCell(below, 'team'), {
    code: 'assumed-team',
    proposes: 'they are substitutes',
    message: `each team is on one row of the roster, so ${below.name} and the others with no team would be substitutes`,
    hint: `Write the team on each of its rows, as "${clip(above.team)}", and "Sub" for a substitute.`,
  });
}
