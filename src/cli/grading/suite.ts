import { statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { flawInCard } from '../../grading/card.js';
import type { Case, Task } from '../../grading/cases.js';
import type { Run } from '../../grading/flaws.js';
import type { Grade } from '../../grading/grade.js';
import { mainProgram, playerProgram } from '../../grading/java-program.js';
import { failClass } from '../../grading/player-class/judge.js';
import { gistOf, judge, type Verdict } from '../../grading/verdict.js';
import { writeClassGame } from '../../render/class.js';
import { protocolFrames } from '../../render/json.js';
import { replay } from '../../score/replay.js';
import { attempt } from '../failure.js';
import { withCleanUp } from '../signals.js';
import { ARRANGED_PATH, classToBuild, javaSourcesIn, MAIN_CLASS, suiteFor } from './java.js';
import { PROMPT_MS } from './keyboard.js';
import { testPlayerClass } from './player-class.js';
import { requireTools, runProgram } from './run-program.js';
import type { Suite } from './setup.js';
import { inWorkFolder, removeWork } from './work-folder.js';

/** In a command for the card task, it stands for the file's name. */
export const FILE_NAME = '{}';
const BUILD_SECONDS = 120;
/** If the first three cases all hang, or crash alike, the rest are not run. */
const HOPELESS = 3;
/** The case whose card ends a student's report. It has strikes, spares and misses. */
const SAMPLE_CASE = 'random-1';

/** Short, for a fixed buffer, and with no digit to pass for a score when it is echoed. */
function unusedName(): string {
  const letters = Array.from({ length: 8 }, () => 97 + Math.floor(Math.random() * 26));
  return `${String.fromCharCode(...letters)}.txt`;
}

/** The file's access time is set to 0, and reading it changes that. Some disks never do, so this alone is no proof. */
function mayBeUnread(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.atimeMs === 0;
}

async function runOnFile(
  { program, words, seconds, confinement }: Suite,
  card: Case,
  folder: string,
): Promise<Run> {
  const [name, missing] = [unusedName(), Array.from({ length: card.badNames ?? 0 }, unusedName)];
  const typed = words.includes(FILE_NAME) ? [] : [...missing, name];
  const isCard = (output: string): boolean => !flawInCard(card, output);
  // Some programs add the extension themselves.
  const paths = [name, `${name}.txt`].map((own) => join(folder, own));
  const text = writeClassGame(card.players.map((player) => replay(player.name, player.frames)));
  for (const path of paths) {
    attempt(`write a game file in "${folder}"`, () => {
      writeFileSync(path, text, { flag: 'wx' });
      utimesSync(path, 0, new Date());
    });
  }
  const run = await withCleanUp(
    () => paths.forEach(removeWork),
    async () => ({
      ...(await runProgram({
        program,
        words: words.map((word) => (word === FILE_NAME ? name : word)),
        folder,
        confinement,
        seconds,
        extraSeconds: missing.length > 0 ? (typed.length * PROMPT_MS) / 1000 : 0,
        kibibytes: 1024,
        typist: (keyboard) => keyboard.answer(typed, isCard),
      })),
      skippedFile: paths.every(mayBeUnread),
    }),
  );
  // So that the same crash reads the same in each case and each run.
  const steady = (printed: string): string =>
    missing.reduce(
      (text, absent) => text.replaceAll(absent, 'no-such.txt'),
      printed.replaceAll(resolve(folder) + sep, '').replaceAll(name, 'gamefile.txt'),
    );
  return { ...run, stdout: steady(run.stdout), stderr: steady(run.stderr) };
}

function runCase(suite: Suite, testCase: Case, folder: string): Promise<Run> {
  if (suite.task !== 'totals') return runOnFile(suite, testCase, folder);
  const words = [...suite.words, protocolFrames(testCase.players[0]?.frames ?? [])];
  const { program, confinement, seconds } = suite;
  return runProgram({ program, words, folder, confinement, seconds, kibibytes: 64 });
}

function notRun(cases: readonly Case[], why: string): Verdict[] {
  return cases.map((testCase) => ({
    case: testCase,
    flaw: { kind: 'not-run', reason: `not run: ${why}` },
  }));
}

export function stoppedBy(
  { task, cases, rubric }: Suite,
  obstacle: NonNullable<Grade['obstacle']>,
): Grade {
  const why = obstacle.status === 'build-failed' ? 'the build failed' : 'it could not be started';
  const checks = testsClass(task) ? failClass(`not run: ${why}`) : [];
  return { task, rubric, obstacle, checks, verdicts: notRun(cases, why) };
}

/** How the first cases all ended, if that shows that the rest would too. */
function hopelessEnd(verdicts: readonly Verdict[]): string | false {
  // An endless loop that prints runs out of time or of room, whichever comes first.
  const [first = false, ...others] = verdicts
    .slice(0, HOPELESS)
    .map(({ flaw }) =>
      flaw?.kind === 'timed-out' || flaw?.kind === 'flooded'
        ? 'endless'
        : flaw?.kind === 'crashed' && flaw.reason,
    );
  return verdicts.length >= HOPELESS && others.every((ending) => ending === first) && first;
}

async function obstacleTo(
  { build, seconds, confinement }: Suite,
  folder: string,
): Promise<Grade['obstacle']> {
  if (build === undefined) return undefined;
  const launch = { program: build, words: [], folder, confinement, kibibytes: 1024, shell: true };
  const run = await runProgram({ ...launch, seconds: Math.max(BUILD_SECONDS, seconds) });
  if (run.ending === 'finished') return undefined;
  requireTools(run, [build]);
  const printed = (run.stdout + run.stderr).replace(ARRANGED_PATH, '');
  const reason = (run.ending === 'crashed' && gistOf(printed)) || `the build ${run.how}`;
  return { status: 'build-failed', reason, printed };
}

function testsClass(task: Task): boolean {
  return task === 'player' || task === 'assignment';
}

/** Grades the work in the folder. `onCase` is told how many cases are done. */
export async function runSuite(
  suite: Suite,
  folder: string,
  onCase?: (done: number) => void,
): Promise<Grade> {
  const { task, rubric } = suite;
  const named = task === 'player' ? undefined : classToBuild(suite, folder);
  const all = named !== undefined || testsClass(task) ? javaSourcesIn(folder) : [];
  const player = testsClass(task) ? playerProgram(all, named ?? MAIN_CLASS) : undefined;
  const main = named === undefined ? undefined : mainProgram(all, named);
  const used = new Set([main, player].flatMap((one) => one?.sources.map(({ path }) => path) ?? []));
  const chosen = {
    doubt: main?.doubt ?? player?.doubt,
    files: {
      built: [...used],
      others: all.map(({ path }) => path).filter((path) => !used.has(path)),
    },
  };
  const ofClass = testsClass(task) ? await testPlayerClass(player, suite, folder) : { checks: [] };
  if (task === 'player') return { task, rubric, verdicts: [], ...ofClass, ...chosen };

  const buildAndRun = async (own: Suite): Promise<Grade> => {
    const obstacle = await obstacleTo(own, folder);
    return obstacle ? stoppedBy(suite, obstacle) : runCases(own, folder, onCase);
  };
  const sources = (main ?? (named === undefined ? undefined : player))?.sources;
  const ofProgram = await (sources
    ? inWorkFolder((scratch) => buildAndRun(suiteFor(sources, suite, scratch)), folder)
    : buildAndRun(suite));
  return { ...ofProgram, checks: ofClass.checks, ...chosen };
}

async function runCases(
  suite: Suite,
  folder: string,
  onCase?: (done: number) => void,
): Promise<Grade> {
  const { task, cases, rubric } = suite;
  const verdicts: Verdict[] = [];
  let card: Grade['card'];
  for (const testCase of cases) {
    const end = hopelessEnd(verdicts);
    // A program that crashes on every file may still ask again for one.
    if (end === 'endless' || (end && !testCase.badNames)) {
      verdicts.push(...notRun([testCase], `the first ${HOPELESS} cases all ended the same way`));
      continue;
    }
    const timeOuts = verdicts.filter(({ flaw }) => flaw?.kind === 'timed-out').length;
    if (timeOuts === suite.mostTimeOuts) {
      verdicts.push(...notRun([testCase], `${timeOuts} cases had timed out already`));
      continue;
    }
    onCase?.(verdicts.length);
    const run = await runCase(suite, testCase, folder);
    requireTools(run, [suite.program, ...suite.words]);
    verdicts.push(judge(task, testCase, run));
    if (!card || testCase.name === SAMPLE_CASE) card = { case: testCase, printed: run.stdout };
  }
  return { task, rubric, checks: [], verdicts, card };
}
