import { type Diagnostic, toDiagnostic } from '../../common/diagnostic.js';
import { groupBy } from '../../common/groups.js';
import { naturalKey, personKey } from '../../common/names.js';
import { onceFor } from '../../common/remember.js';
import type { Uncounted } from '../../common/not-counted.js';
import type { HeldFile, HeldTable } from '../../input/held.js';
import type { Intake, Job } from '../../input/intake.js';
import type { ReasonCode } from '../../parse/settle/reasons.js';
import { absenceInName } from '../../parse/notation/absences.js';
import { parseDate } from '../../parse/notation/dates.js';
import { meaningOf, type Role } from '../../parse/notation/headings.js';
import { type Declared, spellingOf } from '../../parse/settle/declared.js';
import type { Who } from '../../parse/settle/written.js';
import type { Occasion } from '../../parse/time/occasion.js';
import { entriesOf, type Game } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import { bookingIn, isBaker, NO_BOOKING } from './booking.js';
import { isNamedAsOwn, ownTableIn } from './find-tables.js';
import type { LeagueInput, LeagueLine, Located } from './lines.js';
import { scoringSetIn } from './rules.js';
import { hasStatus } from './statuses.js';

const BOOKING_ROLES: readonly Role[] = [
  'lane',
  'opponent',
  'average',
  'handicap',
  'points override',
];
const bookingOf = onceFor(bookingIn);

/** A spreadsheet may store a date as a count of days, which is no use on a sheet. */
function asDate(text: string): string {
  return (/^\d{5}(\.|$)/.test(text) && parseDate(text)?.monthFirst) || text;
}

/** Sorted by file name, so that the order in which files are given changes nothing. */
function inFileOrder<Row extends Located>(rows: readonly Row[]): Row[] {
  return [...groupBy(rows, ({ source }) => source)]
    .sort(([a], [b]) => (naturalKey(a) < naturalKey(b) ? -1 : 1))
    .flatMap(([, own]) => own);
}

/** Gathers a league's kinds of table from its files and tabs. */
export class LeagueReader implements Job {
  readonly diagnostics: Diagnostic[] = [];
  private readonly found: Omit<LeagueInput, 'calendar' | 'weeksOff'> = {
    settings: [],
    roster: [],
    carried: [],
    lines: [],
  };
  readonly addsUp: boolean = true;
  readonly keepsRows: boolean = true;
  private cards: number = 0;

  /** Those who were declared to be people, and then everyone on the roster. */
  readonly players: Set<string>;

  constructor(private readonly declared: Declared) {
    this.players = new Set(declared.players);
  }

  readonly uses = ({ kind, name }: Uncounted, reason: ReasonCode): boolean =>
    reason === 'not-bowled' ||
    // A total's formula may show the handicap before the games are typed.
    reason === 'only-series' ||
    // A season starts with no scores.
    (/^(empty|no-games)$/.test(reason) && /scores(\.\w+)?$/i.test(name)) ||
    isBaker(name) ||
    (kind === 'column' && BOOKING_ROLES.includes(meaningOf(name).role));

  get scoring(): Scoring | undefined {
    return scoringSetIn(this.found.settings);
  }

  inputWith({ calendar, leftOut }: Pick<Intake, 'calendar' | 'leftOut'>): LeagueInput {
    const { settings, roster, carried } = this.found;
    const byCounting = groupBy(this.found.lines, (line) => !hasStatus(line, 'not counted'));
    const [lines = [], uncounted = []] = [byCounting.get(true), byCounting.get(false)];
    for (const { name, game } of uncounted) {
      if ((game?.number ?? 1) === 1) {
        leftOut.notCounted.add({ kind: 'row', name, because: 'not counted, by its status' });
      }
    }
    const weeksOff = new Set(uncounted.flatMap(({ week }) => week ?? []));
    for (const { week = NaN, game } of lines) if (game) weeksOff.delete(week);
    for (const { date, source } of lines) if (date !== undefined) calendar.learn(date, source);
    return {
      settings,
      carried,
      weeksOff,
      roster: inFileOrder(roster),
      lines: inFileOrder(lines),
      calendar,
    };
  }

  /** Takes the tables that hold no games, and returns them. */
  takeOwnTables({ tables }: Pick<HeldFile, 'tables'>): HeldTable[] {
    return tables
      .filter((table) => !(table.isHidden || table.isReport) || isNamedAsOwn(table))
      .filter((table) => this.take(table));
  }

  /** A row with no game may still book a team on a lane, or give a week its date. */
  readonly gameless = (who: Who, occasion: Occasion): void =>
    this.addLine(who.row?.source ?? '', occasion, who, undefined);

  readonly game = (game: Game, file: string, whose: readonly Who[]): void => {
    const card = ++this.cards;
    const number = game.isNumbered ? game.number : undefined;
    entriesOf(game).forEach(({ result }, index) => {
      const who = whose[index] as Who;
      // An export's games name their original files, but a message must point to the file that was read.
      const source = who.row?.source ?? (game.source.startsWith(file) ? game.source : file);
      this.addLine(source, game, who, { result, card, number });
    });
  };

  private take(table: HeldTable): boolean {
    const own = ownTableIn(table, this.declared.renames);
    if (!own) return false;
    const spelt = (typed: string): string => spellingOf(typed, this.declared);
    const { settings, roster, carried } = this.found;
    if (own.kind === 'rules') settings.push(...own.rows);
    else if (own.kind === 'carried') {
      carried.push(...own.rows.map((row) => ({ ...row, team: spelt(row.team) })));
    } else if (own.kind === 'schedule') {
      for (const { who, occasion } of own.rows) this.gameless(who, occasion);
    } else if (own.kind === 'roster') {
      for (const row of own.rows) {
        if (row.name !== '' && !absenceInName(row.name)) this.players.add(personKey(row.name));
        roster.push({ ...row, name: spelt(row.name), team: spelt(row.team) });
      }
    } else this.diagnostics.push(toDiagnostic(own.error, table.source, false));
    return true;
  }

  private addLine(
    source: string,
    { date, week }: Occasion | Game,
    who: Who,
    game: LeagueLine['game'],
  ): void {
    const { name, place, row } = who;
    const booking = row ? bookingOf(row) : NO_BOOKING;
    const spelt = (typed: string): string => typed && spellingOf(typed, this.declared);
    // Each field is named, since a spread makes a large league slower.
    this.found.lines.push({
      source,
      place,
      name,
      date: date && asDate(date),
      week,
      game,
      team: spelt(who.team ?? ''),
      lane: booking.lane,
      opponent: spelt(booking.opponent),
      average: booking.average,
      handicap: booking.handicap,
      status: booking.status,
      isChecked: booking.isChecked,
      placeOf: booking.placeOf,
      override: booking.override,
      typedDate: asDate(booking.typedDate),
      strayStatus: booking.strayStatus,
      baker: booking.baker,
    });
  }
}
