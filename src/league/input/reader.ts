import { type Diagnostic, type Place, toDiagnostic } from '../../common/diagnostic.js';
import { naturalKey, personKey } from '../../common/names.js';
import type { Uncounted } from '../../common/not-counted.js';
import type { Calendar } from '../../parse/guesses/calendar.js';
import { either, type Occasion, occasionInTitle } from '../../parse/guesses/occasion.js';
import type { ReasonCode } from '../../parse/guesses/reasons.js';
import type { HeldFile, HeldTable } from '../../parse/held.js';
import type { Job } from '../../parse/intake.js';
import { absenceInName } from '../../parse/notation/absences.js';
import { cellReader, Header } from '../../parse/notation/header.js';
import { meaningOf, type Renames, type Role } from '../../parse/notation/headings.js';
import { isCommentLine } from '../../parse/notation/lines.js';
import type { Row } from '../../parse/notation/row.js';
import type { TableRow, Who } from '../../parse/settle/written.js';
import { fitPanels } from '../../parse/table/panels.js';
import { Occasions } from '../../parse/table/when.js';
import { Names } from '../../parse/table/who.js';
import { entriesOf, type Game } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import { scoringSetIn } from '../rules.js';
import { bookingReader, isBaker } from './bookings.js';
import type { Booking, LeagueInput, LeagueLine } from './lines.js';
import { rosterRows, settingRows } from './own-tables.js';

const NO_BOOKING: Booking = {
  team: '',
  lane: '',
  opponent: '',
  average: '',
  handicap: '',
  status: '',
  override: '',
  typedDate: '',
  strayStatus: '',
  baker: [],
};
const BOOKING_ROLES: readonly Role[] = [
  'lane',
  'opponent',
  'average',
  'handicap',
  'points override',
];
/** Titles above a header. */
export const ROWS_TO_SEARCH = 12;
const NAMED_RULES = /(^|[\W_])(rules|settings)$/i;
const NAMED_ROSTER = /(^|[\W_])rosters?$/i;

function hasText(row: Row): boolean {
  return row.cells.some(Boolean) && !isCommentLine(row.text);
}

/** Teams' lanes or Baker games, or only the weeks' dates. */
function isSchedule(header: Header): boolean {
  const columns = header.columns.filter(({ heading }) => heading !== '');
  if (String(columns.map(({ role }) => role).sort()) === 'date,week') return true;
  return (
    header.has('team') &&
    (header.has('lane', 'opponent') || columns.some(({ heading }) => isBaker(heading))) &&
    columns.every(({ role, heading }) => role !== 'unknown' || isBaker(heading))
  );
}

/** Gathers a league's three kinds of table from its files and tabs. */
export class LeagueReader implements Job {
  readonly diagnostics: Diagnostic[] = [];
  private readonly found: Omit<LeagueInput, 'calendar'> = { settings: [], roster: [], lines: [] };
  private readonly bookingReaders: Map<object, ReturnType<typeof bookingReader>> = new Map();
  /** Keyed by the row's `cell` function, which stays the same when the row object is copied. */
  private readonly bookings: Map<TableRow['cell'], Booking> = new Map();
  private cards: number = 0;

  /** Those who were declared to be people, and then everyone on the roster. */
  readonly players: Set<string>;

  constructor(
    private readonly renames: Renames,
    declared: Iterable<string> = [],
  ) {
    this.players = new Set(declared);
  }

  readonly uses = ({ kind, name }: Uncounted, reason: ReasonCode): boolean =>
    reason === 'not-bowled' ||
    isBaker(name) ||
    (kind === 'column' && BOOKING_ROLES.includes(meaningOf(name).role));

  get scoring(): Scoring | undefined {
    return scoringSetIn(this.found.settings);
  }

  /** In an order that does not depend on that of the files. */
  inputWith(calendar: Calendar): LeagueInput {
    const { settings, roster, lines } = this.found;
    const keys = new Map(
      [...new Set([...roster, ...lines].map(({ source }) => source))].map((source) => [
        source,
        naturalKey(source),
      ]),
    );
    const bySource = (a: { source: string }, b: { source: string }): number =>
      a.source === b.source ? 0 : (keys.get(a.source) ?? '') < (keys.get(b.source) ?? '') ? -1 : 1;
    for (const { date, source } of lines) if (date !== undefined) calendar.learn(date, source);
    return {
      settings,
      roster: roster.toSorted(bySource),
      lines: lines.toSorted(bySource),
      calendar,
    };
  }

  /** Takes the rules, the roster and a schedule with no columns for games, and returns those tables. */
  takeOwnTables({ tables }: Pick<HeldFile, 'tables'>): HeldTable[] {
    return tables.filter(
      (table) => (!table.isHidden || /^(rules|roster)$/i.test(table.name)) && this.take(table),
    );
  }

  /** A row with no game may still book a team on a lane, or give a week its date. */
  readonly row = (row: TableRow): void => {
    const bookingIn = this.bookingReaders.get(row.table) ?? bookingReader(row.header);
    this.bookingReaders.set(row.table, bookingIn);
    const [booking, { source, name, place }] = [bookingIn(row), row];
    if (row.hasGames) this.bookings.set(row.cell, booking);
    else if (name !== undefined || (row.cell('week') && row.cell('date'))) {
      this.addLine(source, row, { name: name ?? '', place }, booking, undefined);
    }
  };

  readonly game = (game: Game, file: string, whose: readonly Who[]): void => {
    const card = ++this.cards;
    const number = game.isNumbered ? game.number : undefined;
    entriesOf(game).forEach(({ result }, index) => {
      const who = whose[index] as Who;
      const booking = (who.row && this.bookings.get(who.row.cell)) ?? NO_BOOKING;
      // An export's games name their original files, but a message must point to the file that was read.
      const source = who.row?.source ?? (game.source.startsWith(file) ? game.source : file);
      this.addLine(source, game, who, booking, { result, card, number });
    });
  };

  private take({ source, name, rows }: HeldTable): boolean {
    for (const row of rows(ROWS_TO_SEARCH).filter(hasText)) {
      const below = (): Row[] =>
        rows().filter((other) => other.number > row.number && hasText(other));
      const setting = row.cells.findIndex(
        (cell, at) =>
          /^(setting|rule)s?$/i.test(cell) && /^values?$/i.test(row.cells[at + 1] ?? ''),
      );
      const header = new Header(row.cells, this.renames);
      const entering = header.columns.find(
        ({ role, heading }) => role === 'average' && /^(ent|book)/i.test(heading),
      )?.index;
      if (setting >= 0) this.found.settings.push(...settingRows(source, row, below(), setting));
      else if (fitPanels(row.cells, [], this.renames)?.[0]?.fit.layout.figures.length) return false;
      else if (
        new Names(header).choices.length > 0 &&
        (NAMED_ROSTER.test(name) ||
          (!header.has('games', 'week', 'date') && entering !== undefined))
      ) {
        for (const bowler of rosterRows(
          source,
          header,
          below(),
          entering ?? header.find('average'),
        )) {
          if (bowler.name !== '' && !absenceInName(bowler.name)) {
            this.players.add(personKey(bowler.name));
          }
          this.found.roster.push(bowler);
        }
      } else if (isSchedule(header)) {
        this.readSchedule(source, name, header, below());
      } else continue;
      this.renames.noteMet(row.cells);
      return true;
    }
    const headings = NAMED_RULES.test(name)
      ? 'Setting, Value'
      : NAMED_ROSTER.test(name) && 'Bowler, Team, Entering';
    if (headings) {
      const draft = {
        code: 'bad-header',
        message: 'there is no header that says what the columns are',
        hint: `Head them "${headings}".`,
      } as const;
      this.diagnostics.push(toDiagnostic(draft, source, false));
    }
    return Boolean(headings);
  }

  private readSchedule(source: string, name: string, header: Header, rows: readonly Row[]): void {
    const [occasions, bookingIn] = [new Occasions(header, undefined), bookingReader(header)];
    const cellOf = cellReader(header);
    for (const row of rows) {
      const booking = bookingIn({
        cell: cellOf(row),
        cells: row.cells,
        name: undefined,
        hasGames: false,
        isNewNight: true,
      });
      const place = (): Place => row.placeOf(header.find('team') ?? 0);
      const occasion = either(occasions.read(row), occasionInTitle(name, false));
      this.addLine(source, occasion, { name: '', place }, booking, undefined);
    }
  }

  private addLine(
    source: string,
    { date, week }: Occasion | Game,
    who: Who,
    booking: Booking,
    game: LeagueLine['game'],
  ): void {
    const { name, place } = who;
    const team = booking.team || (who.team ?? '');
    // A spread here makes a large league slower.
    const { lane, opponent, average, handicap, status, override, typedDate, strayStatus, baker } =
      booking;
    this.found.lines.push({
      source,
      place,
      name,
      date,
      week,
      game,
      team,
      lane,
      opponent,
      average,
      handicap,
      status,
      override,
      typedDate,
      strayStatus,
      baker,
    });
  }
}
