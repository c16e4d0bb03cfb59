import { readFileSync } from 'node:fs';
import { basename, isAbsolute, sep } from 'node:path';
import type { Run } from '../../../grading/flaws.js';
import { attempt } from '../../failure.js';
import { CannotStart, isPath, type Launch, runProgram } from '../run-program.js';
import type { Confinement, Suite } from '../setup.js';
import { inWorkFolder } from '../work-folder.js';
import { commandPath, interpreterOf, wordsOfLine } from './commands.js';

// What is tried before a class, because a tool that cannot start would give every student 0.

/** Compilers and interpreters that are known to tell their version, with the word that asks for it. */
const VERSION_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^(javac?|kotlinc?|scalac?)$/, '-version'],
  [/^(python|pypy|node|ruby|perl|php|rustc|cargo|dotnet|mono|mcs|ghc|swiftc?)[\d.]*$/, '--version'],
  [/^(gcc|g\+\+|cc|c\+\+|clang|clang\+\+|make|cmake|mvn)(-[\d.]+)?$/, '--version'],
  [/^go$/, 'version'],
];
/** How a command ends when the system cannot load it, or its libraries. */
const NOT_LOADED = /^exited with status 12[67]$|^was ended by/;

function runInEmptyFolder(
  command: Pick<Launch, 'program' | 'words' | 'shell'>,
  confinement: Confinement,
): Promise<Run> {
  return inWorkFolder((folder) =>
    runProgram({ ...command, folder, confinement, seconds: 60, kibibytes: 64 }),
  );
}

function wordsOf({ stderr, stdout, how }: Run): string {
  return (stderr + stdout).trim().split('\n').slice(0, 5).join(' ') || `it ${how}`;
}

/** Why the sandbox cannot run a program here, if it cannot. */
export async function sandboxTrouble(confinement: Confinement): Promise<string | undefined> {
  try {
    const run = await runInEmptyFolder({ program: 'exit 0', words: [], shell: true }, confinement);
    return run.ending === 'finished' ? undefined : `it does not work here (${wordsOf(run)})`;
  } catch (error) {
    if (error instanceof CannotStart) return `it does not work here (${error.message})`;
    throw error;
  }
}

function versionWordOf(tool: string): string | undefined {
  return VERSION_WORDS.find(([known]) => known.test(basename(tool)))?.[1];
}

/** The command, the build's command, and each known tool that they or the instructor's scripts name. */
function toolsOf({ task, program, words, build = '' }: Suite, env: NodeJS.ProcessEnv): string[] {
  const buildWords = wordsOfLine(build, env.HOME);
  const named = [program, ...words.flatMap((word) => wordsOfLine(word)), ...buildWords];
  const isThere = (word: string): boolean =>
    (isAbsolute(word) || !isPath(word)) && commandPath(word, sep, env) !== undefined;
  const inScripts = named
    .filter((word) => isAbsolute(word) && isThere(word) && interpreterOf(word).length > 0)
    .flatMap((script) => wordsOfLine(readFileSync(script, 'utf8').replace(/^#!|#.*/gm, '')));
  const forPlayerClass = task === 'player' || task === 'assignment' ? ['javac', 'java'] : [];
  const tools = [
    ...[...forPlayerClass, ...named, ...inScripts].filter(versionWordOf),
    ...[program, ...buildWords.slice(0, 1)].filter((word) => !isPath(word)),
  ];
  return [...new Set(tools)].filter(isThere);
}

/** Which tool cannot start, in its own words. One that is not known need only be loaded. */
export async function toolTrouble(
  suite: Suite,
  confinement: Confinement,
): Promise<string | undefined> {
  for (const program of attempt('read the command', () => toolsOf(suite, confinement.env))) {
    const word = versionWordOf(program);
    const run = await runInEmptyFolder({ program, words: [word ?? '--version'] }, confinement);
    if (word ? run.ending !== 'finished' : NOT_LOADED.test(run.how)) {
      return `"${program}" does not start${confinement.wrapper ? ' in the sandbox' : ''} (${wordsOf(run)})`;
    }
  }
  return undefined;
}
