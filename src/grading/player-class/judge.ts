import { groupBy } from '../../common/groups.js';
import { clip } from '../../common/words.js';
import type { Flaw } from '../flaws.js';
import type { Verdict } from '../verdict.js';
import { type Call, CHECKS, NAME, type Trial } from './trials.js';

const TRIALS = Object.values(CHECKS).flat();

/** What data/BowlCardDriver.java reads. */
export function driverScript(): string {
  const written = ({ on, method, values }: Call): string => [on, method, ...values].join(' ');
  return TRIALS.map((calls) => `${calls.map(written).join(';')}\n`).join('');
}

function inJava({ on, method, values }: Call): string {
  return method === 'new'
    ? `Player ${on} = new Player("${values.join('", "')}");`
    : `${on}.${method}(${values.join(', ')});`;
}

/** `result` starts with = or, for what was thrown, with !. */
function faultIn(call: Call, result: string | undefined): string | undefined {
  const { method, values, wanted } = call;
  const shown = `${method === 'new' ? 'new Player' : method}(${values.join(', ')})`;
  const got = result?.slice(1) ?? '';
  if (result === undefined) return `${shown} never returns`;
  if (result.startsWith('!java.lang.NoSuchMethodException')) {
    const kinds = values.map((value) => (typeof value === 'number' ? 'int' : 'String')).join(', ');
    return `there is no ${method === 'new' ? 'constructor Player' : `method ${method}`}(${kinds})`;
  }
  if (result.startsWith('!')) return `${shown} throws ${clip(got.replace(/^(\w+\.)+/, ''))}`;
  if (method === 'texts') {
    const at = NAME.findIndex((name) => !got.includes(`<${name}>`));
    return at < 0 ? undefined : `no getter returns the ${at === 0 ? 'first' : 'last'} name`;
  }
  if (wanted === undefined || got === String(wanted) || Number(got) === wanted) return undefined;
  if (method !== 'field') return `${shown} should return ${wanted}, and returns ${clip(got)}`;
  const size = /\d+/.exec(String(wanted))?.[0];
  return got === 'missing'
    ? `there is no field ${values.join()}`
    : `the field ${values.join()} should be ${size ? `a private array of ${size}` : 'private'}`;
}

/** It shows the calls up to the first that goes wrong, without the getters that went well. */
function flawIn(trial: Trial, results: readonly string[]): Flaw | undefined {
  const faults = trial.map((call, at) => faultIn(call, results[at]));
  const at = faults.findIndex(Boolean);
  if (at < 0) return undefined;
  const calls = trial
    .slice(0, at + 1)
    .filter(
      ({ method, wanted }, index) =>
        method !== 'field' && method !== 'texts' && (index === at || wanted === undefined),
    );
  return { kind: 'class', reason: faults[at] ?? '', calls: calls.map(inJava) };
}

function verdictOf(name: string, flaw: Flaw | undefined): Verdict {
  return { case: { name: `player-${name}`, players: [] }, flaw };
}

/** A verdict for each check, from what the driver printed. Each has the shortest calls that fail. */
export function judgeClass(printed: string): Verdict[] {
  const lines = groupBy(printed.split(/\r?\n/), (line) => parseInt(line));
  const resultsOf = (trial: Trial): string[] =>
    lines.get(TRIALS.indexOf(trial))?.map((line) => line.replace(/^\d+\t/, '')) ?? [];
  return Object.entries(CHECKS).map(([name, trials]) => {
    const [flaw] = trials
      .flatMap((trial) => flawIn(trial, resultsOf(trial)) ?? [])
      .sort((a, b) => (a.calls?.length ?? 0) - (b.calls?.length ?? 0));
    return verdictOf(name, flaw);
  });
}

/** For a class that is missing, or does not compile. */
export function failClass(reason: string, printed?: string): Verdict[] {
  return Object.keys(CHECKS).map((name) => verdictOf(name, { kind: 'class', reason, printed }));
}
