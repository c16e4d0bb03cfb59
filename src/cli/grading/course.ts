import { readFileSync } from 'node:fs';
import { count, listOf } from '../../common/words.js';
import { readCourseGradebook } from '../../grading/course-gradebook.js';
import { type Marked, withMarks } from '../../grading/course-marks.js';
import { decoderOf, encodingOf } from '../../parse/bytes/decode.js';
import { attempt, Failure } from '../failure.js';
import type { Terminal } from '../terminal.js';
import type { GradeArguments } from './setup.js';

/** A course's export, to be written back with marks. */
interface Course {
  readonly assignment: string;
  fill(marks: readonly Marked[]): Uint8Array;
}

/** It is read before any work is graded, so that a wrong name costs no time. */
export function openCourse(
  path: string,
  { assignment, 'replace-marks': replaceMarks = false }: GradeArguments,
  terminal: Terminal,
): Course {
  const bytes = attempt(`open "${path}"`, () => readFileSync(path));
  const encoding = encodingOf(bytes);
  const isWide = encoding.startsWith('utf-16');
  const text = decoderOf(encoding)(bytes, true);
  const gradebook =
    text === undefined
      ? 'it is not UTF-8 text. Export it again, and leave it as it is'
      : readCourseGradebook(text, assignment);
  if (typeof gradebook === 'string') throw new Failure(`${path}: ${gradebook}`);
  const bom = isWide || bytes[0] === 0xef ? '\ufeff' : '';

  return {
    assignment: gradebook.column.name,
    fill(marks) {
      const { marked, filled, unmatched, kept, notAssigned } = withMarks(
        gradebook,
        marks,
        replaceMarks,
      );
      terminal.say(
        `bowl-card: ${count(filled, 'mark')} filled in, out of ${gradebook.column.maximum}.`,
      );
      if (kept.length > 0) {
        terminal.say(
          `bowl-card: note: the marks that ${listOf(kept)} had are kept. To replace them, add --replace-marks.`,
        );
      }
      if (notAssigned.length > 0) {
        terminal.say(`bowl-card: note: the N/A of ${listOf(notAssigned)} is left as it is.`);
      }
      if (unmatched.length > 0) {
        terminal.say(
          `bowl-card: note: no one row of "${path}" is that of ${listOf(unmatched)}. Enter those marks by hand.`,
        );
      }
      const written = Buffer.from(bom + marked, isWide ? 'utf16le' : 'utf8');
      return encoding === 'utf-16be' ? written.swap16() : written;
    },
  };
}
