import { FRAME_NUMBERS, FRAMES } from '../../../score/rules.js';
import { cellAt, type Row } from '../../notation/row.js';
import { boxesReader } from './balls.js';
import { byFrame } from './by-frame.js';
import { framesLayout } from './frames.js';
import type { FitLayout } from './layout.js';

/** As on paper: "Name, 1, , 2, , ... 10, , ", a frame's number over its boxes. */
export const paperLayout: FitLayout = (header) => {
  const frames = FRAME_NUMBERS.map((frame) => {
    const first = header.find('frame', frame) ?? NaN;
    const isBox = (column: number): boolean =>
      ['', header.columns[first]?.heading].includes(header.columns[column]?.heading ?? '');
    return [first, first + 1, first + 2].slice(
      0,
      isBox(first + 1) ? (isBox(first + 2) ? 3 : 2) : 1,
    );
  });
  if (frames.some((boxes) => boxes.length < 2 || Number.isNaN(boxes[0]))) return undefined;
  const boxed = byFrame(
    header,
    frames,
    frames[FRAMES - 1]?.length === 3 ? [] : ['frame 10 ball 3'],
    boxesReader(frames),
  );
  const inOneCell = framesLayout(header);
  const all = (row: Row, test: (cell: string, box: number) => boolean): boolean =>
    frames.every((boxes) => boxes.every((column, box) => test(cellAt(row, column), box)));
  return {
    description: 'a game, with boxes under each frame',
    scored: [],
    ...boxed,
    read(row, name, scoring) {
      // A second row of headings may number the boxes, and the empty columns may be only gaps.
      if (all(row, (cell, box) => cell === String(box + 1))) return [];
      const hasGaps = all(row, (cell, box) => box === 0 || cell === '');
      return (hasGaps && inOneCell ? inOneCell : boxed).read(row, name, scoring);
    },
  };
};
