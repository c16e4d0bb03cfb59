import { sumOf } from '../common/groups.js';
import { toJson } from '../render/json.js';
import { causesOf } from './causes.js';
import { describeFailure, describeObstacle, feedback, scoreLine } from './feedback.js';
import type { Grade } from './grade.js';
import { pointsOf } from './points.js';
import { reviewOf } from './review.js';
import { PARTS } from './rubric.js';
import type { Verdict } from './verdict.js';

interface Test {
  readonly name: string;
  readonly score: number | undefined;
  readonly max_score: number | undefined;
  readonly output: string;
}

function testsByCase(grade: Grade): Test[] {
  const { task, verdicts, obstacle } = grade;
  const outputs = new Map<Verdict, string>();
  for (const cause of obstacle || reviewOf(grade) ? [] : causesOf(verdicts)) {
    const [first, ...others] = cause.failed;
    outputs.set(first, describeFailure(task, first, cause));
    for (const failed of others) {
      outputs.set(
        failed,
        `${failed.flaw.reason}\nSee ${first.case.name}, which has the same cause.`,
      );
    }
  }
  const isUnsure = reviewOf(grade) !== undefined;
  return verdicts.map((verdict) => ({
    name: verdict.case.name,
    score: !verdict.flaw ? 1 : isUnsure ? undefined : 0,
    max_score: 1,
    output: isUnsure ? '' : (outputs.get(verdict) ?? verdict.flaw?.reason ?? ''),
  }));
}

/** Gradescope's results.json, with a test for each part or each case. One that a person must judge has no score. */
export function gradescopeResults(grade: Grade, byParts: boolean): string {
  const { obstacle, rubric } = grade;
  const tests = byParts
    ? [...pointsOf(grade).parts].map(([name, score]): Test => ({
        name: PARTS[name].title,
        score,
        max_score: rubric.get(name),
        output: '',
      }))
    : testsByCase(grade);
  const lines = tests.map(({ name, score, max_score, output }) => {
    const status = score === max_score ? 'passed' : 'failed';
    return toJson(
      score === undefined
        ? { name, output: 'A person must mark this.' }
        : { name, score, max_score, status, output },
    );
  });
  const output =
    byParts || reviewOf(grade)
      ? feedback(grade, byParts)
      : (obstacle ? describeObstacle(obstacle) : '') + scoreLine(grade);
  const score = Math.round(100 * sumOf(tests.map((test) => test.score))) / 100;
  // Gradescope takes a score at the top for the mark, whatever the tests say.
  const mark = reviewOf(grade) ? '' : `"score": ${score}, `;
  return `{${mark}"output": ${toJson(output)}, "tests": [\n${lines.join(',\n')}\n]}\n`;
}
