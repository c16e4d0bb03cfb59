import type { Draft } from '../../../common/diagnostic.js';
import { sumOf } from '../../../common/groups.js';
import { unguardMarks } from '../../../common/guard.js';
import { FRAME_NUMBERS, FRAMES, PINS, type Scoring } from '../../../score/rules.js';
import { parseMarks } from '../../notation/balls.js';
import { readFrameWords } from '../../notation/frames.js';
import type { Header } from '../../notation/header.js';
import { narrow, parseTotal } from '../../notation/numbers.js';
import { cellAt, figureAt } from '../../notation/row.js';
import { wholeTotal } from '../../notation/tokens.js';
import { type Declared, OTHER_READINGS } from '../../settle/declared.js';
import { refusal } from '../../settle/written.js';
import { byFrame } from './by-frame.js';
import { type Layout, movedTotal } from './layout.js';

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

/** How a table spells its frames. */
interface Spelling {
  /** "7 / 2" is a 7 and a 2. */
  readonly hasSlashesBetween: boolean;
  /** A spreadsheet turns a typed `9-` into -9, which reads as a miss and a 9. */
  readonly mayBeTurned: boolean;
}

const SLASH_BETWEEN = /^\d+ ?\/ ?\d+$/;

function spellingIn(rows: readonly (readonly string[])[], { accept }: Declared): Spelling {
  const cells = rows.flat();
  const pins = cells.map((cell) => Number(NEGATIVE.exec(cell)?.[1] ?? 0));
  const early = rows
    .flatMap((row) => row.slice(0, FRAMES - 1))
    .filter((cell) => cell.includes('/'));
  return {
    hasSlashesBetween: early.length > 1 && early.every((cell) => SLASH_BETWEEN.test(cell)),
    mayBeTurned:
      !accept?.includes(OTHER_READINGS.negative) &&
      !cells.some((cell) => /^'?\d[-–−]$/.test(cell)) &&
      sumOf(pins.map((count) => (count >= LIKELY_FIRST_BALL ? 2 : Math.sign(count)))) > 1,
  };
}

/** The question, where turning the cells round gives another total, and the row records neither. */
function turnedQuestion(
  scoring: Scoring,
  cells: readonly string[],
  name: string,
  recorded: number | undefined,
): Draft | 'turned' | undefined {
  const asWritten = wholeTotal(scoring, cells.map(parseMarks));
  const turned = wholeTotal(
    scoring,
    cells.map((cell) => parseMarks(cell.replace(NEGATIVE, '$1-'))),
  );
  if (turned === undefined || asWritten === turned || asWritten === recorded) return undefined;
  if (turned === recorded) return 'turned';
  const pins = cells.map((cell) => NEGATIVE.exec(cell)?.[1]).find(Boolean) ?? '';
  return {
    code: 'negative-frame',
    message: `was ${name}'s "-${pins}" typed as "${pins}-"? The game would then make ${turned}, and not ${asWritten ?? ''}`,
    hint: 'A spreadsheet turns 9- into -9. Format the columns as text, and type those frames again.',
    proposes: `it was "${pins}-"`,
    answers: [
      { label: 'it is a miss and then pins', options: { accept: [OTHER_READINGS.negative] } },
    ],
    cause: '',
  };
}

/** "Name, 1, 2, ... 10": a cell of marks for each frame. */
export function framesLayout(header: Header, spelling?: Spelling): Layout | undefined {
  if (!headsFrames(header)) return undefined;
  const found = FRAME_NUMBERS.map((frame) => header.find('frame', frame));
  const columns = found.filter((column) => column !== undefined);
  const missing = FRAME_NUMBERS.filter((frame) => found[frame - 1] === undefined).map(
    (frame) => `frame ${frame}`,
  );
  const { total } = header;
  const shared = byFrame(
    header,
    columns.map((column) => [column]),
    missing,
    (row, begun, placeOf, name, scoring) => {
      const written = columns.slice(0, begun).map((column) => figureAt(row, column));
      const doubt = spelling?.mayBeTurned
        ? turnedQuestion(scoring, written, name, parseTotal(cellAt(row, total)))
        : undefined;
      const words = written.map((cell) =>
        spelling?.hasSlashesBetween
          ? cell.split(/ *\/ */)
          : wordsIn(doubt ? cell.replace(NEGATIVE, '$1-') : cell),
      );
      const balls = readFrameWords(words, name, placeOf);
      if (typeof doubt !== 'object') return balls;
      return {
        ...balls,
        assumed: { ...doubt, place: placeOf(1 + written.findIndex((cell) => NEGATIVE.test(cell))) },
      };
    },
  );
  return {
    description: 'a game, frame by frame',
    scored: ['frame'],
    ...shared,
    asShownBy: (sample, declared) =>
      framesLayout(
        header,
        spellingIn(
          sample.map((row) => columns.map((column) => cellAt(row, column))),
          declared,
        ),
      ) as Layout,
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
      const message = `is this ${name}'s tenth frame, or the total? The row is short of cells`;
      return games.map((game) => ({
        ...game,
        diagnostics: [{ ...error, code: 'short-row', message, proposes: 'it is the tenth frame' }],
      }));
    },
  };
}
