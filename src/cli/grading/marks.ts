import { readFileSync } from 'node:fs';
import type { Rubric } from '../../grading/rubric.js';
import { marksIn } from '../../grading/typed-marks.js';
import { holdFile } from '../../input/held-file.js';
import { collect } from '../../input/read-whole.js';
import { declaredBy } from '../../parse/settle/declared.js';
import { attempt, EXIT, Failure } from '../failure.js';
import type { Inputs } from '../inputs/inputs.js';
import { withOutput } from '../outputs/output.js';
import type { Terminal } from '../terminal.js';
import { openCourse } from './course.js';
import type { GradeArguments } from './setup.js';

/** Fills in the course's gradebook from bowl-card's own, and runs nothing. */
export async function copyMarks(
  options: GradeArguments & { readonly marks: string; readonly gradebook: string },
  rubric: Rubric,
  ofTask: Rubric | undefined,
  inputs: Inputs,
  terminal: Terminal,
): Promise<number> {
  const { marks: source, gradebook } = options;
  const course = openCourse(gradebook, options, terminal);
  const bytes = attempt(`open "${source}"`, () => readFileSync(source));
  const reading = { ...declaredBy({}), source };
  const file = await holdFile(bytes, reading);
  const [table] = file.tables;
  const [refusal] = table
    ? []
    : collect(reading, (sink) => file.readGames(sink, reading)).diagnostics;
  if (refusal) {
    throw new Failure(`${source}: ${refusal.message}. ${refusal.change ?? refusal.hint}`);
  }
  const { marks, errors } = marksIn(
    table?.cells().rows ?? [],
    table?.source ?? source,
    rubric,
    ofTask,
  );
  if (errors.length > 0) {
    terminal.say(...errors.map((error) => `${error}.`));
    throw new Failure('no marks were filled in');
  }
  return withOutput(terminal, options, inputs, (output) => {
    output.write(course.fill(marks));
    return Promise.resolve(EXIT.ok);
  });
}
