import { protocolFrames } from '../formats/json/writer.js';
import { replay, totalsSoFar } from '../scoring/replay.js';
import { printable } from '../text/printable.js';
import { clip } from '../text/words.js';
import type { Case } from './cases.js';

/** What a scorer printed, or why it gave no answer. */
export type Answer = { readonly output: string } | { readonly failure: string };

export interface Verdict {
  readonly case: Case;
  /** Undefined for a pass. */
  readonly reason?: string;
  readonly frame?: number;
  readonly actual?: readonly number[];
}

function totalsIn(output: string): number[] | undefined {
  try {
    const value: unknown = JSON.parse(output.trim());
    return Array.isArray(value) && value.every((total) => typeof total === 'number')
      ? value
      : undefined;
  } catch {
    return undefined;
  }
}

export function judge(testCase: Case, answer: Answer): Verdict {
  if ('failure' in answer) return { case: testCase, reason: answer.failure };
  const actual = totalsIn(answer.output);
  if (!actual) {
    const printed = answer.output.trim();
    return {
      case: testCase,
      reason: `printed ${printed ? `"${clip(printed)}"` : 'nothing'}, not a JSON array of numbers`,
    };
  }
  const expected = totalsSoFar(testCase.frames);
  const longer = actual.length > expected.length ? actual : expected;
  const index = longer.findIndex((_, at) => actual[at] !== expected[at]);
  if (index < 0) return { case: testCase, actual };
  const reason = `frame ${index + 1}: expected ${expected[index] ?? 'no total'}, got ${actual[index] ?? 'no total'}`;
  return { case: testCase, reason, frame: index + 1, actual };
}

export function marksOf({ frames }: Case): string {
  return replay('', frames).getMarks().join(' ');
}

/** Nothing for a pass. */
export function describeFailure({ case: testCase, reason, actual }: Verdict): string {
  if (reason === undefined) return '';
  const lines = [
    `FAIL ${testCase.name}: ${reason}`,
    `  game      ${marksOf(testCase) || '(no frames)'}`,
    `  sent      ${protocolFrames(testCase.frames)}`,
    `  expected  ${JSON.stringify(totalsSoFar(testCase.frames))}`,
    ...(actual ? [`  actual    ${clip(JSON.stringify(actual))}`] : []),
  ];
  return `${lines.map(printable).join('\n')}\n\n`;
}
