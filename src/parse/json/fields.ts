import { tidyName } from '../../common/names.js';
import {
  type Column,
  columnsUnder,
  nameColumns,
  rolesOf,
  totalColumns,
} from '../notation/columns.js';
import { parseWeek } from '../notation/dates.js';
import type { Renames } from '../notation/renames.js';
import { stated } from '../notation/scorings.js';
import type { Heading } from '../settle/card.js';
import { fieldOf, isList, textOf } from './values.js';

/** What an object's keys say of its game, when they are read as headings. */
export interface Fields {
  readonly name: string;
  readonly team: string | undefined;
  readonly total: string;
  readonly heading: Heading;
  /** The first key that is not known and has a word, which may be the bowler's name. */
  readonly unknown: Column | undefined;
}

export function fieldsOf(record: unknown, renames: Renames): Fields {
  const columns = columnsUnder(isList(record) ? [] : Object.keys(record ?? {}), renames);
  renames.noteMet(columns.map(({ name }) => name));
  const text = (index: number = -1): string =>
    tidyName(textOf(fieldOf(record, columns[index]?.heading ?? '')));
  const at = rolesOf(columns);
  const scoring = text(at.scoring);
  return {
    name: tidyName(nameColumns(columns).map(text).join(' ')),
    team: text(at.team) || undefined,
    total: text(totalColumns(columns)[0]?.index),
    heading: {
      date: text(at.date) || undefined,
      week: parseWeek(text(at.week)),
      scoring: scoring ? stated(scoring) : undefined,
    },
    unknown: columns.find(({ role, index }) => role === 'unknown' && /^\p{L}/u.test(text(index))),
  };
}
