import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Run } from '../../grading/flaws.js';
import type { Grade } from '../../grading/grade.js';
import type { JavaSource } from '../../grading/java.js';
import { driverScript, failClass, judgeClass } from '../../grading/player-class/judge.js';
import { gistOf } from '../../grading/verdict.js';
import { attempt } from '../failure.js';
import { packagePath } from '../package-files.js';
import { ARRANGED_PATH, inScratchFolder, javaSourcesIn, QUICK_JAVA } from './java.js';
import { requireTools, runProgram } from './run-program.js';
import type { Suite } from './setup.js';

const DRIVER = 'BowlCardDriver';
const SECONDS = 120;

/** Compiles the student's `Player`, with only what it needs of their other files, and makes the calls on it. */
export function testPlayerClass(
  { confinement }: Suite,
  folder: string,
): Promise<Pick<Grade, 'checks' | 'obstacle'>> {
  const sources = attempt('read the Java sources', () => javaSourcesIn(folder));
  const own = sources.find(({ player }) => player);
  const failed = (reason: string, printed: string): Pick<Grade, 'checks' | 'obstacle'> => ({
    checks: failClass(reason, printed || undefined),
    obstacle: { status: 'build-failed', reason, printed },
  });
  if (!own?.player) return Promise.resolve(failed('there is no class named Player', ''));
  const { player } = own;

  return inScratchFolder(folder, async (scratch) => {
    const at = (path: string): string => `${basename(scratch)}/${path}`;
    const pathOf = ({ qualified }: JavaSource): string =>
      `0/${qualified.replaceAll('.', '/')}.java`;
    attempt('copy the Java sources', () => {
      for (const source of sources) {
        mkdirSync(dirname(join(scratch, pathOf(source))), { recursive: true });
        writeFileSync(join(scratch, pathOf(source)), source.text);
      }
      mkdirSync(join(scratch, 'classes'));
      copyFileSync(packagePath(`data/${DRIVER}.java`), join(scratch, `${DRIVER}.java`));
      writeFileSync(join(scratch, 'calls'), driverScript());
    });
    const run = (program: string, words: string[]): Promise<Run> =>
      runProgram({ program, words, folder, confinement, seconds: SECONDS, kibibytes: 1024 });
    const compile = (some: readonly JavaSource[]): Promise<Run> =>
      run('javac', [
        ...QUICK_JAVA.map((flag) => `-J${flag}`),
        ...['-proc:none', '-d', at('classes'), '-sourcepath', at('0'), at(`${DRIVER}.java`)],
        ...some.map(pathOf).map(at),
      ]);

    const alone = await compile([own]);
    requireTools(alone, ['javac']);
    // A helper that is not in a file of its own name is found only when all are compiled.
    if (alone.ending !== 'finished' && (await compile(sources)).ending !== 'finished') {
      const printed = (alone.stdout + alone.stderr).replace(ARRANGED_PATH, '');
      return failed(`Player does not compile: ${gistOf(printed)}`, printed);
    }
    const classes = at('classes');
    const { stdout } = await run('java', [
      ...QUICK_JAVA,
      '-cp',
      classes,
      DRIVER,
      classes,
      player,
      at('calls'),
    ]);
    return { checks: judgeClass(stdout) };
  });
}
