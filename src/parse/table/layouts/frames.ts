import type { Draft } from '../../../common/diagnostic.js';
import { sumOf } from '../../../common/groups.js';
import { unguardMarks } from '../../../common/guard.js';
import { FRAME_NUMBERS, FRAMES, PINS, type Scoring } from '../../../score/rules.js';
import { parseMarks } from '../../notation/balls.js';
import { readFrameWords } from '../../notation/frames.js';
import type { Header } from '../../notation/header.js';
import { narrow, parseTotal } from '../../notation/numbers.js';
import { cellAt, figureAt, type Row } from '../../notation/row.js';
import { wholeTotal } from '../../notation/tokens.js';
import { refusal } from '../../settle/written.js';
import { byFrame } from './by-frame.js';
import { type FitLayout, movedTotal } from './layout.js';

const APART = /[\s,;|]+/;
const NEGATIVE = /^[-−]([1-9])$/;
/** From this count up, "-7" is more likely a "7-" that a spreadsheet reversed than a miss and then 7. */
const LIKELY_FIRST_BALL = 7;

function wordsIn(cell: string): string[] {
  const text = cell.length > 1 ? narrow(unguardMarks(cell)).replace(/\.0+$/, '') : cell;
  return text.length > 2 ? text.split(APART) : [text];
}

/** Bare numbers head frames only when they count up from 1: a row of balls has those too. */
function headsFrames(header: Header): boolean {
  const frames = header.all('frame');
  const countsUp =
    frames.every(({ numbers: [frame = 0] }) => frame >= 1 && frame <= frames.length) &&
    !header.repeats.some(({ role }) => role === 'frame');
  const isNamed = frames.some(({ heading, numbers }) => numbers[0] === 1 && /^\W*f/i.test(heading));
  return (countsUp || isNamed) && frames.length >= (header.hasPlayer ? 2 : FRAMES);
}

/** A spreadsheet turns a typed `9-` into -9, which reads as a miss and a 9. That is suspected only in a table with no `9-` left in it. */
class NegativeFrames {
  private hasMissLast: boolean = false;
  private suspects: number = 0;
  private warning: Draft | undefined;

  watch(
    scoring: Scoring,
    row: Row,
    columns: readonly number[],
    name: string,
    recorded: number | undefined,
  ): void {
    if (this.hasMissLast) return;
    const cells = columns.map((column) => cellAt(row, column));
    this.hasMissLast = cells.some((cell) => /^'?\d[-–−]$/.test(cell));
    const pins = cells.map((cell) => Number(NEGATIVE.exec(cell)?.[1] ?? 0));
    if (!pins.some(Boolean)) return;
    const asWritten = wholeTotal(scoring, cells.map(parseMarks));
    const turned = wholeTotal(
      scoring,
      cells.map((cell) => parseMarks(cell.replace(NEGATIVE, '$1-'))),
    );
    if (asWritten === recorded) return;
    this.suspects += sumOf(
      pins.map((count) => (count >= LIKELY_FIRST_BALL ? 2 : Math.sign(count))),
    );
    if (asWritten === turned) return;
    const frame = pins.findIndex(Boolean);
    this.warning ??= {
      code: 'negative-frame',
      message: `${name}'s "-${pins[frame] ?? ''}" was taken as a miss and then pins, but may be a typed "${pins[frame] ?? ''}-"; the game would then make ${turned ?? ''}`,
      hint: 'A spreadsheet turns 9- into -9. Format the columns as text, and type those frames again.',
      place: row.placeOf(columns[frame] ?? 0),
    };
  }

  end(): Draft | undefined {
    return !this.hasMissLast && this.suspects > 1 ? this.warning : undefined;
  }
}

/** "Name, 1, 2, ... 10": a cell of marks for each frame. */
export const framesLayout: FitLayout = (header) => {
  if (!headsFrames(header)) return undefined;
  const found = FRAME_NUMBERS.map((frame) => header.find('frame', frame));
  const columns = found.filter((column) => column !== undefined);
  const missing = FRAME_NUMBERS.filter((frame) => found[frame - 1] === undefined).map(
    (frame) => `frame ${frame}`,
  );
  const { total } = header;
  const negatives = new NegativeFrames();
  const shared = byFrame(
    header,
    columns.map((column) => [column]),
    missing,
    (row, begun, placeOf, name, scoring) => {
      negatives.watch(scoring, row, columns, name, parseTotal(cellAt(row, total)));
      return readFrameWords(
        columns.slice(0, begun).map((column) => wordsIn(figureAt(row, column))),
        name,
        placeOf,
      );
    },
  );
  return {
    description: 'a game, frame by frame',
    scored: ['frame'],
    ...shared,
    end: () => negatives.end(),
    read(row, name, scoring) {
      const games = shared.read(row, name, scoring);
      const last = row.cells.length - 1;
      const figure =
        last === columns.at(-1) && (total ?? 0) > last ? parseTotal(cellAt(row, last)) : undefined;
      if (figure === undefined) return games;
      // No total is less than the pins of the other frames.
      const marks = columns.slice(0, -1).map((column) => cellAt(row, column));
      const pins = sumOf(
        marks.map((cell) => (/[x/]/i.test(cell) ? PINS : sumOf(Array.from(cell, parseTotal)))),
      );
      if (figure < pins) return games;
      const error = movedTotal(row, 'the tenth frame');
      if (figure >= 100) return [refusal(error)];
      const message = `this row is short of cells, so ${name}'s tenth frame may be the total`;
      return games.map((game) => ({
        ...game,
        diagnostics: [{ ...error, code: 'short-row', message }],
      }));
    },
  };
};
