import { sumOf } from '../common/groups.js';
import { toJson } from '../render/json.js';
import { feedback } from './feedback.js';
import type { Grade } from './grade.js';
import { pointsOf } from './points.js';
import { reviewOf } from './review.js';
import { PARTS } from './rubric.js';

interface Test {
  readonly name: string;
  /** Undefined where a person must judge. */
  readonly score: number | undefined;
  readonly max_score: number | undefined;
  readonly output: string;
}

function testsByPart(grade: Grade): Test[] {
  return [...pointsOf(grade).parts].map(([name, score]) => ({
    name: PARTS[name].title,
    score,
    max_score: grade.rubric.get(name),
    output: '',
  }));
}

function testsByCase(grade: Grade): Test[] {
  const forFailure = reviewOf(grade) ? undefined : 0;
  return grade.verdicts.map(({ case: { name }, flaw }) => ({
    name,
    score: flaw ? forFailure : 1,
    max_score: 1,
    output: flaw?.reason ?? '',
  }));
}

/** Gradescope's results.json: the student's report, and a test for each part or each case. */
export function gradescopeResults(grade: Grade, byParts: boolean): string {
  const tests = byParts ? testsByPart(grade) : testsByCase(grade);
  const lines = tests.map(({ name, score, max_score, output }) => {
    const status = score === max_score ? 'passed' : 'failed';
    return toJson(
      score === undefined
        ? { name, output: 'A person must mark this.' }
        : { name, score, max_score, status, output },
    );
  });
  const score = Math.round(100 * sumOf(tests.map((test) => test.score))) / 100;
  // Gradescope takes a score at the top for the mark, whatever the tests say.
  const mark = reviewOf(grade) ? '' : `"score": ${score}, `;
  const output = toJson(feedback(grade, byParts));
  return `{${mark}"output": ${output}, "tests": [\n${lines.join(',\n')}\n]}\n`;
}
