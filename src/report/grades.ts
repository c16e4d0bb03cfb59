import { marksOf, type Verdict } from '../classroom/verdict.js';
import { totalsSoFar } from '../scoring/replay.js';
import type { Column } from './table.js';

export const VERDICT_COLUMNS: readonly Column<Verdict>[] = [
  { name: 'case', holds: 'text', value: (verdict) => verdict.case.name },
  { name: 'result', value: ({ reason }) => (reason === undefined ? 'pass' : 'fail') },
  { name: 'game', holds: 'marks', value: (verdict) => marksOf(verdict.case) },
  { name: 'frame', value: ({ frame }) => frame },
  {
    name: 'expected',
    value: (verdict) => verdict.frame && totalsSoFar(verdict.case.frames)[verdict.frame - 1],
  },
  { name: 'actual', value: ({ frame, actual }) => frame && actual?.[frame - 1] },
  { name: 'reason', holds: 'text', value: ({ reason }) => reason },
];
