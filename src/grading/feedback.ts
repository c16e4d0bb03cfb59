import { sumOf } from '../common/groups.js';
import { PAGE_WIDTH, printable, wrap } from '../common/terminal-text.js';
import { capitalised, clip, count, listOf } from '../common/words.js';
import { classBalls, writeClassGame } from '../render/class.js';
import { protocolFrames } from '../render/json.js';
import { replay, totalsSoFar } from '../score/replay.js';
import type { Frames } from '../score/rules.js';
import type { Task } from './cases.js';
import { type Cause, causesOf, type Failed, NO_SCORES } from './causes.js';
import { addends, type Mistake } from './mistakes.js';
import type { Verdict } from './verdict.js';

/** How one program did. */
export interface Grade {
  readonly task: Task;
  readonly verdicts: readonly Verdict[];
  /** Why no case was run, with the compiler's words. */
  readonly obstacle?: {
    readonly status: 'build-failed' | 'not-started';
    readonly reason: string;
    readonly printed: string;
  };
}

const REVIEW_ADVICE =
  'The card may be right, in a layout that was not recognised, so a person should look at it.';
const INDENT = 12;
const MOST_LINES_SHOWN = 24;
const MOST_CASES_NAMED = 6;

export function marksOf(frames: Frames): string {
  return replay('', frames).getMarks().join(' ');
}

export function passesIn({ verdicts }: Grade): number {
  return verdicts.filter(({ flaw }) => !flaw).length;
}

export function scoreLine(grade: Grade): string {
  return `${passesIn(grade)} of ${count(grade.verdicts.length, 'case')} passed`;
}

function field(label: string, lines: readonly string[]): string {
  const labelled = (line: string, at: number): string =>
    `${(at === 0 ? `  ${label}` : '').padEnd(INDENT)}${printable(line)}`.trimEnd();
  return lines.map((line, at) => `${labelled(line, at)}\n`).join('');
}

function prose(label: string, text: string): string {
  return field(label, wrap(printable(text), PAGE_WIDTH - INDENT));
}

/** The end of it, and a few lines of the start, where Java and compilers name the error. */
function printedField(text: string): string {
  const lines = text.replaceAll('\t', '    ').trimEnd().split(/\r?\n/).map(clip);
  const hidden = lines.length - MOST_LINES_SHOWN;
  if (hidden > 1) lines.splice(MOST_LINES_SHOWN / 3, hidden, `(${count(hidden, 'line')} left out)`);
  return field('printed', text.trim() === '' ? ['(nothing)'] : lines);
}

function lesson(task: Task, mistake: Mistake, isFirst: boolean): string {
  const { says, example, from = 1 } = mistake;
  const frames = [...Array.from({ length: from - 1 }, () => [0, 0]), ...example];
  const player = replay('', frames);
  const written =
    task === 'card'
      ? example.map((_, at) => classBalls(player, from + at).join(' ')).join(', ')
      : player
          .getMarks()
          .slice(from - 1)
          .join(' ');
  const [right, wrong] = [[], [mistake]].map((mistakes) => {
    const pins = addends(frames, from, mistakes);
    return pins.length > 1 ? `${pins.join(' + ')} = ${sumOf(pins)}` : pins.join();
  });
  const game = `a game that ${from > 1 ? 'ends' : 'starts'} "${written}"`;
  return `${isFirst ? 'These are the totals that come out' : 'The same totals come out'} when ${says}. In ${game}, frame ${from} scores ${right ?? ''}, not ${wrong ?? ''}.`;
}

/** One failure in full. */
export function describeFailure(
  task: Task,
  { case: testCase, flaw }: Failed,
  { summary, mistakes }: Cause,
): string {
  const { player, actual, printed } = flaw;
  const { frames = [] } = player ?? testCase.players[0] ?? {};
  const classFile = writeClassGame(testCase.players.map((one) => replay(one.name, one.frames)));
  const why =
    mistakes.map((mistake, at) => lesson(task, mistake, at === 0)).join(' ') ||
    `${capitalised(summary)}.`;
  return [
    `${printable(`FAIL ${testCase.name}: ${flaw.reason}`)}\n`,
    task === 'totals' ? field('game', [marksOf(frames) || '(no frames)']) : '',
    task === 'totals' ? field('sent', [protocolFrames(frames)]) : '',
    task === 'card' ? field('file', classFile.trimEnd().split('\n')) : '',
    task === 'totals' || player ? field('expected', [JSON.stringify(totalsSoFar(frames))]) : '',
    actual ? field('actual', [clip(JSON.stringify(actual))]) : '',
    printed === undefined ? '' : printedField(printed),
    summary === flaw.reason || summary === NO_SCORES ? '' : prose('why', why),
    summary === NO_SCORES && printed?.trim() ? prose('review', REVIEW_ADVICE) : '',
  ].join('');
}

function othersField(label: string, failed: readonly Failed[]): string {
  const names = failed.map((verdict) => verdict.case.name);
  const more = names.length - MOST_CASES_NAMED;
  const shown = more > 1 ? [...names.slice(0, MOST_CASES_NAMED), `${more} more`] : names;
  return names.length > 0 ? prose(label, listOf(shown)) : '';
}

export function describeObstacle({
  status,
  reason,
  printed,
}: NonNullable<Grade['obstacle']>): string {
  const heading = printable(`FAIL ${status === 'build-failed' ? 'build' : 'start'}: ${reason}`);
  return `${heading}\n${printedField(printed)}`;
}

/** Each cause once, with its first case in full, and then the count. */
export function feedback(grade: Grade): string {
  const blocks = grade.obstacle
    ? [describeObstacle(grade.obstacle)]
    : causesOf(grade.verdicts).map((cause) => {
        const [first, ...others] = cause.failed;
        const wasRun = ({ flaw }: Failed): boolean => flaw.kind !== 'not-run';
        return (
          describeFailure(grade.task, first, cause) +
          othersField('also', others.filter(wasRun)) +
          othersField(
            'not run',
            others.filter((failed) => !wasRun(failed)),
          )
        );
      });
  return [...blocks, `${scoreLine(grade)}\n`].join('\n');
}
