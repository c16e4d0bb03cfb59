import { copyFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Run } from '../../grading/flaws.js';
import type { Grade } from '../../grading/grade.js';
import type { JavaProgram } from '../../grading/java-program.js';
import { driverScript, failClass, judgeClass } from '../../grading/player-class/judge.js';
import { gistOf } from '../../grading/verdict.js';
import { attempt } from '../failure.js';
import { packagePath } from '../package-files.js';
import { ARRANGED_PATH, copySources, QUICK_JAVA } from './java.js';
import { requireTools, runProgram } from './run-program.js';
import type { Suite } from './setup.js';
import { inWorkFolder } from './work-folder.js';

const DRIVER = 'BowlCardDriver';
const SECONDS = 120;

type Tested = Pick<Grade, 'checks' | 'obstacle'>;

function failed(reason: string, printed: string): Tested {
  return {
    checks: failClass(reason, printed || undefined),
    obstacle: { status: 'build-failed', reason, printed },
  };
}

/** Compiles the student's `Player`, with only what it needs of their other files, and makes the calls on it. */
export async function testPlayerClass(
  own: JavaProgram | undefined,
  { confinement }: Suite,
  folder: string,
): Promise<Tested> {
  const player = own?.sources[0].player;
  if (!player) return failed('there is no class named Player', '');
  const run = (program: string, words: string[]): Promise<Run> =>
    runProgram({ program, words, folder, confinement, seconds: SECONDS, kibibytes: 1024 });

  const test = async (scratch: string): Promise<Tested> => {
    const at = basename(scratch);
    const paths = [...copySources(own.sources, scratch), `${at}/${DRIVER}.java`];
    attempt('copy the test driver', () => {
      copyFileSync(packagePath(`data/${DRIVER}.java`), join(scratch, `${DRIVER}.java`));
      writeFileSync(join(scratch, 'calls'), driverScript());
    });
    const options = [...QUICK_JAVA.map((flag) => `-J${flag}`), '-proc:none', '-cp', at, '-d', at];
    const built = await run('javac', [...options, ...paths]);
    requireTools(built, ['javac']);
    if (built.ending !== 'finished') {
      const printed = (built.stdout + built.stderr).replace(ARRANGED_PATH, '');
      return failed(`Player does not compile: ${gistOf(printed)}`, printed);
    }
    const forDriver = [at, player, `${at}/calls`];
    const { stdout } = await run('java', [...QUICK_JAVA, '-cp', at, DRIVER, ...forDriver]);
    return { checks: judgeClass(stdout) };
  };
  return inWorkFolder(test, folder);
}
