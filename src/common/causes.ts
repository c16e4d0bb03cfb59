import { type Answer, encodingsIn, mergeChoices } from './answers.js';
import { type Diagnostic, offering } from './diagnostic.js';
import { groupBy } from './groups.js';
import { partsOf } from './readings.js';
import { listOf } from './words.js';

const PLACES_SHOWN = 5;
/** An answer names each row that it covers, so the rows past these are asked about next time. */
const MOST_COVERED = 200;

/** Whether its answers hold only for its own row or file. */
function isNarrow({ answers = [] }: Diagnostic): boolean {
  return answers.some(({ options }) => options.accept ?? options.encoding);
}

/** "line 7", "cell E7", or the file's name. */
function whereIs({ place, source }: Diagnostic, first: Diagnostic): string {
  const own = place && (place.cell ? `cell ${place.cell}` : `line ${place.line}`);
  return source === first.source ? (own ?? '') : `${own ? `${own} of ` : ''}"${source}"`;
}

function questionOf({ message }: Diagnostic): string {
  return `"${message.replace(/(?<=\?) .*/s, '')}"`;
}

function alsoAt(first: Diagnostic, others: readonly Diagnostic[]): string {
  const places = new Set(
    others.slice(0, PLACES_SHOWN).map((one) => whereIs(one, first) || questionOf(one)),
  );
  const more = others.length > PLACES_SHOWN ? ['others'] : [];
  return ` The same goes for ${others.length} more: ${listOf([...places, ...more])}.`;
}

/** An answer without its row or file, so that like answers can be joined. */
function gistOf({ options }: Answer): string {
  const readings = options.accept?.map((entry) => partsOf(entry).reading);
  return JSON.stringify([readings, Object.values(encodingsIn(options))]);
}

function asOne([first, ...others]: readonly [Diagnostic, ...Diagnostic[]]): Diagnostic {
  if (others.length === 0) return first;
  const change = (first.change ?? first.hint) + alsoAt(first, others);
  const alike = groupBy(
    isNarrow(first) ? others.flatMap(({ answers = [] }) => answers) : [],
    gistOf,
  );
  const answers = (first.answers ?? []).map((answer) => {
    const { accept, encoding } = (alike.get(gistOf(answer)) ?? [])
      .map(({ options }) => options)
      .reduce(mergeChoices, answer.options);
    const covered = answer.options.accept ? { accept } : answer.options.encoding && { encoding };
    return covered ? { ...answer, options: covered } : answer;
  });
  return answers.length > 0
    ? { ...first, ...offering(change, answers) }
    : { ...first, hint: change };
}

/** Makes one message of those that share a cause. Its answers cover just the rows that it counts. */
export function byCause(diagnostics: Iterable<Diagnostic>): Diagnostic[] {
  const groups = groupBy(diagnostics, (one) =>
    one.cause === undefined ? one : `${one.code} ${one.cause}`,
  );
  return [...groups.values()].map(([first, ...others]) =>
    asOne([first, ...others.slice(0, isNarrow(first) ? MOST_COVERED - 1 : Infinity)]),
  );
}

/** Passes on the messages of a run as they come, and each cause once. Questions that count their rows wait for `end`. */
export class Causes {
  private readonly waiting: Map<string, Diagnostic[]> = new Map();

  constructor(private readonly tell: (found: Diagnostic) => void) {}

  /** Returns whether it is the first of its cause. */
  add(found: Diagnostic): boolean {
    const key = `${found.code} ${found.cause ?? ''}`;
    const isFirst = found.cause === undefined || !this.waiting.has(key);
    const held = this.waiting.get(key) ?? [];
    if (found.cause !== undefined) this.waiting.set(key, held);
    if (found.cause === undefined || !isNarrow(found)) {
      if (isFirst) this.tell(found);
    } else if (held.length < MOST_COVERED && held.every(({ hint }) => hint !== found.hint)) {
      held.push(found);
    }
    return isFirst;
  }

  end(): void {
    for (const found of byCause([...this.waiting.values()].flat())) this.tell(found);
    this.waiting.clear();
  }
}
