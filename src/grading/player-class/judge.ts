import { groupBy } from '../../common/groups.js';
import { onceFor } from '../../common/remember.js';
import { clip } from '../../common/words.js';
import { totalsSoFar } from '../../score/replay.js';
import { stepsOf } from '../find-scores.js';
import type { Flaw } from '../flaws.js';
import { type Mistake, MISTAKES, totalsWith } from '../mistakes.js';
import type { Verdict } from '../verdict.js';
import { type Call, CHECKS, NAME, scoring, starting, storing, type Trial } from './trials.js';

const GAME = starting([10], [7, 3]);
const fromZero =
  (methods: RegExp) =>
  (method: string): number =>
    methods.test(method) ? 0 : 1;

/** Calls that a right class fails, each with the mistake that passes them, and the checks that it spoils. */
const PROBES = [
  {
    who: 'the class counts',
    trial: scoring(starting(), fromZero(/./)),
    spoils: /^(?!names|fields)/,
  },
  {
    who: 'getScore counts',
    trial: scoring(starting(), fromZero(/^getScore/)),
    spoils: /^(?!names|fields|balls)/,
  },
  {
    who: 'getBall1 and getBall2 count',
    trial: storing(GAME, fromZero(/^getBall/)),
    spoils: /^balls/,
  },
];

const TRIALS = [...Object.values(CHECKS).flat(), ...PROBES.map(({ trial }) => trial)];

/** What data/BowlCardDriver.java reads. */
export function driverScript(): string {
  const written = ({ on, method, values }: Call): string => [on, method, ...values].join(' ');
  return TRIALS.map(({ calls }) => `${calls.map(written).join(';')}\n`).join('');
}

function inJava({ on, method, values }: Call): string {
  return method === 'new'
    ? `Player ${on} = new Player("${values.join('", "')}");`
    : `${on}.${method}(${values.join(', ')});`;
}

/** `result` starts with = or, for what was thrown, with !. */
function faultIn(call: Call, result: string | undefined): string | undefined {
  const { method, values, wanted } = call;
  const [shown, got] = [
    `${method === 'new' ? 'new Player' : method}(${values.join(', ')})`,
    result?.slice(1) ?? '',
  ];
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

/** What getScore last gave for each frame. */
function lastScores({ calls }: Trial, results: readonly string[]): number[] {
  const scores = calls.flatMap(({ method, on, values }, index) =>
    method === 'getScore' && on === 'p'
      ? { frame: Number(values[0]), got: Number(results[index]?.slice(1)) }
      : [],
  );
  return [...new Map(scores.map(({ frame, got }) => [frame, got])).values()];
}

/** One game may fit several mistakes, so those that fit the most games come first. */
function likeliestFirst(resultsOf: (trial: Trial) => readonly string[]): Mistake[] {
  const games = TRIALS.map(
    (trial) => [trial, String(lastScores(trial, resultsOf(trial)))] as const,
  );
  const fits = onceFor(
    (mistake: Mistake): number =>
      games.filter(([{ frames }, scores]) => String(totalsWith(frames, [mistake])) === scores)
        .length,
  );
  return MISTAKES.toSorted((a, b) => fits(b) - fits(a));
}

function classicMistake(
  trial: Trial,
  at: number,
  results: readonly string[],
  mistakes: readonly Mistake[],
): string | undefined {
  const { frames, calls } = trial;
  if (calls[at]?.method !== 'getScore' || !results[at]?.startsWith('=')) return undefined;
  const last = lastScores(trial, results);
  const gives = (totals: readonly number[]): boolean => String(totals) === String(last);
  if (last.every((got) => got === 0)) return 'calculateFrameScore leaves every score at 0';
  if (at === calls.length - 1 && calls.some(({ on }) => on === 'q')) {
    return 'two players share their scores, as they do when a field is static';
  }
  if (gives(stepsOf(totalsSoFar(frames)))) {
    return "getScore gives the frame's own score, and not the running total";
  }
  const mistake = mistakes.find((one) => gives(totalsWith(frames, [one])));
  return mistake === MISTAKES[0]
    ? 'calculateFrameScore does not go back to add the bonus of an earlier strike or spare'
    : mistake?.says;
}

/** The calls up to the first that goes wrong, without the looks that went well. */
function flawIn(
  trial: Trial,
  results: readonly string[],
  mistakes: readonly Mistake[],
): Flaw | undefined {
  const faults = trial.calls.map((call, at) => faultIn(call, results[at]));
  const at = faults.findIndex(Boolean);
  if (at < 0) return undefined;
  const calls = trial.calls
    .slice(0, at + 1)
    .filter(
      ({ method, wanted }, index) =>
        method !== 'field' && method !== 'texts' && (index === at || wanted === undefined),
    );
  return {
    kind: 'class',
    reason: faults[at] ?? '',
    calls: calls.map(inJava),
    mistake: classicMistake(trial, at, results, mistakes),
  };
}

function verdictOf(name: string, flaw: Flaw | undefined): Verdict {
  return { case: { name: `player-${name}`, players: [] }, flaw };
}

/** A verdict for each check, from what the driver printed. Each has the shortest calls that fail. */
export function judgeClass(printed: string): Verdict[] {
  const lines = groupBy(printed.split(/\r?\n/), (line) => parseInt(line));
  const resultsOf = (trial: Trial): string[] =>
    lines.get(TRIALS.indexOf(trial))?.map((line) => line.replace(/^\d+\t/, '')) ?? [];
  const mistakes = likeliestFirst(resultsOf);
  const flawOf = (trial: Trial): Flaw | undefined => flawIn(trial, resultsOf(trial), mistakes);
  return Object.entries(CHECKS).map(([name, trials]) => {
    const [flaw] = trials
      .flatMap((trial) => flawOf(trial) ?? [])
      .sort((a, b) => (a.calls?.length ?? 0) - (b.calls?.length ?? 0));
    const probe = PROBES.find(({ trial, spoils }) => spoils.test(name) && !flawOf(trial));
    const mistake = probe ? `${probe.who} frames from 0, and not from 1` : flaw?.mistake;
    return verdictOf(name, flaw && { ...flaw, mistake });
  });
}

/** For a class that is missing, or does not compile. */
export function failClass(reason: string, printed?: string): Verdict[] {
  return Object.keys(CHECKS).map((name) => verdictOf(name, { kind: 'class', reason, printed }));
}
