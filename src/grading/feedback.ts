import { groupBy } from '../common/groups.js';
import { PAGE_WIDTH, paragraph, printable, wrap } from '../common/terminal-text.js';
import { capitalised, clip, count, listOf } from '../common/words.js';
import { writeClassGame } from '../render/class.js';
import { protocolFrames } from '../render/json.js';
import { textTable } from '../render/text-table.js';
import { replay, totalsSoFar } from '../score/replay.js';
import type { Frames } from '../score/rules.js';
import type { Case, Task } from './cases.js';
import { type Cause, causesOf, type Failed, NO_SCORES } from './causes.js';
import { allVerdicts, type Grade, passesIn } from './grade.js';
import { pointsOf } from './points.js';
import { reviewOf, unreadIn } from './review.js';
import { PARTS } from './rubric.js';
import type { Verdict } from './verdict.js';

const INDENT = 12;
const MOST_LINES_SHOWN = 24;
const MOST_LINES_TO_MARK = 150;
const MOST_CASES_NAMED = 6;

export function marksOf(frames: Frames): string {
  return replay('', frames).getMarks().join(' ');
}

export function scoreLine(grade: Grade): string {
  return `${passesIn(grade)} of ${count(allVerdicts(grade).length, 'case')} passed`;
}

function field(label: string, lines: readonly string[]): string {
  const labelled = (line: string, at: number): string =>
    `${(at === 0 ? `  ${label}` : '').padEnd(INDENT)}${printable(line)}`.trimEnd();
  return lines.map((line, at) => `${labelled(line, at)}\n`).join('');
}

function prose(label: string, text: string): string {
  return field(label, wrap(printable(text), PAGE_WIDTH - INDENT));
}

/** Long output keeps its end and a few first lines, where Java and compilers name the error. */
function printedField(text: string, most: number = MOST_LINES_SHOWN): string {
  const lines = text.replaceAll('\t', '    ').trimEnd().split(/\r?\n/).map(clip);
  const hidden = lines.length - most;
  if (hidden > 1) lines.splice(most / 3, hidden, `(${count(hidden, 'line')} left out)`);
  return field('printed', text.trim() === '' ? ['(nothing)'] : lines);
}

function fileField({ players }: Case): string {
  const text = writeClassGame(players.map((one) => replay(one.name, one.frames)));
  return field('file', text.trimEnd().split('\n'));
}

/** Its first failure in full. */
function describeFirst(task: Task, { summary, mistakes, failed }: Cause): string {
  const [{ case: testCase, flaw }] = failed;
  const { player, actual, printed } = flaw;
  const { frames = [] } = player ?? testCase.players[0] ?? {};
  const why =
    mistakes.length > 0
      ? `These are the totals that come out when ${summary}.`
      : `${capitalised(summary)}.`;
  return [
    `${printable(`FAIL ${testCase.name}: ${flaw.reason}`)}\n`,
    task === 'totals' ? field('game', [marksOf(frames) || '(no frames)']) : '',
    task === 'totals' ? field('sent', [protocolFrames(frames)]) : '',
    task !== 'totals' ? fileField(testCase) : '',
    task === 'totals' || player ? field('expected', [JSON.stringify(totalsSoFar(frames))]) : '',
    actual ? field('actual', [clip(JSON.stringify(actual))]) : '',
    printed === undefined || actual ? '' : printedField(printed),
    summary === flaw.reason || summary === NO_SCORES ? '' : prose('why', why),
  ].join('');
}

function othersField(label: string, failed: readonly Failed[]): string {
  const names = failed.map((verdict) => verdict.case.name);
  const more = names.length - MOST_CASES_NAMED;
  const shown = more > 1 ? [...names.slice(0, MOST_CASES_NAMED), `${more} more`] : names;
  return names.length > 0 ? prose(label, listOf(shown)) : '';
}

function describeObstacle({ status, reason, printed }: NonNullable<Grade['obstacle']>): string {
  const heading = printable(`FAIL ${status === 'build-failed' ? 'build' : 'start'}: ${reason}`);
  return `${heading}\n${printedField(printed)}`;
}

/** Each of the class's faults once, with the shortest calls that show it. */
export function classFaults({ checks }: Grade): [Failed, ...Failed[]][] {
  const failed = checks
    .filter((check): check is Failed => check.flaw !== undefined)
    .sort((a, b) => (a.flaw.calls?.length ?? 0) - (b.flaw.calls?.length ?? 0));
  return [...groupBy(failed, ({ flaw }) => flaw.reason.replace(/\d+/g, '')).values()];
}

function describeClassFault([{ case: check, flaw }, ...others]: [Failed, ...Failed[]]): string {
  const { reason, calls = [], printed } = flaw;
  return [
    `${printable(`FAIL ${check.name}: ${reason}`)}\n`,
    field('calls', calls),
    printed === undefined ? '' : printedField(printed),
    othersField('also', others),
  ].join('');
}

/** Shows the right totals beside the program's output, for a person to compare. */
function describeReview(why: string, unread: Verdict | undefined): string {
  const heading = paragraph(`REVIEW: ${why}. A person should look at it.`);
  if (!unread) return heading;
  const totals = unread.case.players.map(
    ({ name, frames }) => `${name}: ${totalsSoFar(frames).join(' ')}`,
  );
  return (
    heading +
    field('expected', totals) +
    printedField(unread.flaw?.printed ?? '', MOST_LINES_TO_MARK)
  );
}

function describeCause(task: Task, cause: Cause): string {
  const byRunning = groupBy(cause.failed.slice(1), ({ flaw }) => flaw.kind !== 'not-run');
  return (
    describeFirst(task, cause) +
    othersField('also', byRunning.get(true) ?? []) +
    othersField('not run', byRunning.get(false) ?? [])
  );
}

function pointsTable(grade: Grade): string {
  const { parts, earned, possible } = pointsOf(grade);
  const rows = [
    ...[...parts].map(([name, points]) => [PARTS[name].title, points, grade.rubric.get(name)]),
    ['Total', earned, possible],
  ];
  return textTable(
    ['Part', 'Points', 'Out of'].map((heading, at) => ({
      heading,
      isText: at === 0,
      cells: rows.map((row) => String(row[at] ?? 'review')),
    })),
  );
}

/** The points, each cause once with its first case in full, and then the count. */
export function feedback(grade: Grade, showsPoints: boolean = grade.rubric.size > 0): string {
  const { task, verdicts, obstacle } = grade;
  const why = reviewOf(grade);
  const { built = [], others = [] } = grade.files ?? {};
  const notBuilt = others.length > 0 ? ` Not built: ${listOf(others)}.` : '';
  const ofProgram = obstacle
    ? [describeObstacle(obstacle)]
    : why
      ? []
      : causesOf(verdicts).map((cause) => describeCause(task, cause));
  return [
    ...(showsPoints ? [pointsTable(grade)] : []),
    ...(built.length > 0 ? [paragraph(`Built: ${listOf(built)}.${notBuilt}`)] : []),
    ...(task === 'player' && obstacle ? [] : classFaults(grade).map(describeClassFault)),
    ...(why ? [describeReview(why, unreadIn(verdicts)[0])] : []),
    ...ofProgram,
    `${scoreLine(grade)}\n`,
  ].join('\n');
}

/** A student's report. The balls on a card are not checked, so it ends with one card to look at. */
export function studentReport(student: string, grade: Grade): string {
  const { task, card } = grade;
  const shown =
    card && task !== 'totals'
      ? `\nONE CARD: ${printable(card.case.name)}\n${fileField(card.case)}${printedField(card.printed, MOST_LINES_TO_MARK)}`
      : '';
  return `${paragraph(student)}\n${feedback(grade)}${shown}`;
}
