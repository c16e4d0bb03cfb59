import type { Draft } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import { holdsNames } from '../judge/columns.js';
import { parseWeek } from '../notation/dates.js';
import { Header } from '../notation/header.js';
import type { Role } from '../notation/headings.js';
import { couldBeTotal, parseTotal } from '../notation/numbers.js';
import type { Renames } from '../notation/renames.js';
import { whoseGames } from '../settle/written.js';
import type { Occasion } from '../time/occasion.js';
import { isList, textOf } from './values.js';

export const NESTED_JSON: Draft = {
  code: 'other-format',
  message: 'this JSON has its scores nested below its records, where bowl-card does not look',
  hint: 'Give it one flat list of records, such as [{"player": "Ann", "score": 150}].',
};

/** Whether a list or object inside the record has a number that could be a game. */
export function hasScoresBelow(record: object): boolean {
  const hasScore = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.values(value).some(hasScore)
      : couldBeTotal(parseTotal(textOf(value)));
  return Object.values(record).some((value) => typeof value === 'object' && hasScore(value));
}

/** An object's keys, read as headings. */
export class Fields {
  readonly header: Header;
  private readonly values: readonly unknown[];

  constructor(record: unknown, renames: Renames) {
    const entries =
      typeof record === 'object' && record !== null && !isList(record)
        ? Object.entries(record)
        : [];
    const keys = entries.map(([key]) => key);
    renames.noteMet(keys);
    this.header = new Header(keys, renames);
    this.values = entries.map(([, value]) => value as unknown);
  }

  get name(): string {
    const whole = this.text('player') || this.text('name');
    return whole || tidyName(`${this.text('first name')} ${this.text('last name')}`);
  }

  get occasion(): Occasion {
    return { date: this.text('date') || undefined, week: parseWeek(this.text('week')) };
  }

  get total(): string {
    return this.at(this.header.total);
  }

  text(role: Role): string {
    return this.at(this.header.find(role));
  }

  at(column: number | undefined): string {
    return tidyName(textOf(this.values[column ?? -1]));
  }
}

/** Notices when records that name nobody differ under a key that could be the player. */
export class Strangers {
  private readonly firstValues: Map<string, string> = new Map();

  watch(fields: Fields, standIn: string): Draft | undefined {
    const culprit = fields.header.columns.find(({ role, heading, index }) => {
      const [value, key] = [fields.at(index), `${heading}\0${standIn}`];
      if (role !== 'unknown' || !holdsNames([value])) return false;
      if (!this.firstValues.has(key)) this.firstValues.set(key, value);
      return this.firstValues.get(key) !== value;
    })?.heading;
    return culprit === undefined ? undefined : whoseGames(culprit, standIn);
  }
}
