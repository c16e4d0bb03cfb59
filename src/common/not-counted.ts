import { count, listOf } from './words.js';

/** Something with a figure in it that could be a score. */
export interface Uncounted {
  readonly kind: 'cell' | 'line' | 'row' | 'column' | 'table' | 'tab' | 'file';
  /** Its label, heading, name or text. */
  readonly name: string;
  /** Why it was not counted. Undefined when the name, such as "Total", makes that plain. */
  readonly because: string | undefined;
}

interface Group extends Omit<Uncounted, 'name'> {
  readonly names: Set<string>;
  times: number;
  hasOthers: boolean;
}

const [FEWEST_NAMES, MOST_NAMES] = [2, 30];
const LONGEST_NAME = 60;

/** `12 rows "Team total"`, `the row "Dad" (the sum of the rows above)`. */
function phraseOf({ kind, because, names, times, hasOthers }: Group, most: number): string {
  const shown = [...names].slice(0, most).map((name) => `"${name}"`);
  const isCut = hasOthers || names.size > most;
  // Only rows and lines are counted when they repeat, since a season's files share columns and tabs.
  const isRepeated = (kind === 'row' || kind === 'line') && times > names.size;
  const what =
    isRepeated || (isCut && kind !== 'column')
      ? count(times, kind)
      : `the ${kind}${names.size > 1 ? 's' : ''}`;
  return `${what} ${listOf(isCut ? [...shown, 'others'] : shown)}${because ? ` (${because})` : ''}`;
}

/** What a run left out on sure grounds, for its closing note. */
export class NotCounted {
  private readonly groups: Map<string, Group> = new Map();

  add({ kind, name, because }: Uncounted): void {
    const key = `${kind} ${because ?? ''}`;
    const group = this.groups.get(key) ?? {
      kind,
      because,
      names: new Set(),
      times: 0,
      hasOthers: false,
    };
    this.groups.set(key, group);
    group.times++;
    // A long path is cut at the start, since its end identifies the file.
    const short =
      name.length <= LONGEST_NAME
        ? name
        : kind === 'file'
          ? `...${name.slice(-LONGEST_NAME)}`
          : `${name.slice(0, LONGEST_NAME)}...`;
    if (group.names.size < MOST_NAMES) group.names.add(short);
    else group.hasOthers ||= !group.names.has(short);
  }

  /** With as many names as fit in `length`, and at least two for each reason. Undefined when all was counted. */
  inWords(length: number = Infinity): string | undefined {
    if (this.groups.size === 0) return undefined;
    for (let most = MOST_NAMES; ; most--) {
      const text = [...this.groups.values()].map((group) => phraseOf(group, most)).join('; ');
      if (text.length <= length || most === FEWEST_NAMES) return text;
    }
  }
}
