import { type Diagnostic, type Place, toDiagnostic } from '../../common/diagnostic.js';
import { naturalKey, personKey } from '../../common/names.js';
import type { Uncounted } from '../../common/not-counted.js';
import type { HeldFile, HeldTable } from '../../parse/held.js';
import type { Job } from '../../parse/intake.js';
import type { ReasonCode } from '../../parse/judge/reasons.js';
import { absenceInName } from '../../parse/notation/absences.js';
import { Header } from '../../parse/notation/header.js';
import { meaningOf, type Role } from '../../parse/notation/headings.js';
import { isCommentLine } from '../../parse/notation/lines.js';
import { Renames } from '../../parse/notation/renames.js';
import type { Row } from '../../parse/notation/row.js';
import { type Declared, spellingOf } from '../../parse/settle/declared.js';
import type { BookedRow, Booking, Who } from '../../parse/settle/written.js';
import { bookingReader, isBaker } from '../../parse/table/bookings.js';
import { fitPanels } from '../../parse/table/panels.js';
import { Occasions } from '../../parse/table/when.js';
import { Names } from '../../parse/table/who.js';
import type { Calendar } from '../../parse/time/calendar.js';
import { either, type Occasion, occasionInTitle } from '../../parse/time/occasion.js';
import { entriesOf, type Game } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import { scoringSetIn } from '../rules.js';
import type { LeagueInput, LeagueLine } from './lines.js';
import { rosterRows, settingRows } from './own-tables.js';

const NO_BOOKING: Omit<Booking, 'source'> = {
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
  private readonly renames: Renames;
  private cards: number = 0;

  /** Those who were declared to be people, and then everyone on the roster. */
  readonly players: Set<string>;

  constructor(private readonly declared: Declared) {
    this.players = new Set(declared.players);
    this.renames = declared.renames ?? new Renames();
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
  readonly booked = (row: BookedRow): void =>
    this.addLine(row.who.booking.source, row, row.who, undefined);

  readonly game = (game: Game, file: string, whose: readonly Who[]): void => {
    const card = ++this.cards;
    const number = game.isNumbered ? game.number : undefined;
    entriesOf(game).forEach(({ result }, index) => {
      const who = whose[index] as Who;
      // An export's games name their original files, but a message must point to the file that was read.
      const source = who.booking?.source ?? (game.source.startsWith(file) ? game.source : file);
      this.addLine(source, game, who, { result, card, number });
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
          const [name, team] = [bowler.name, bowler.team].map((typed) =>
            spellingOf(typed, this.declared),
          );
          this.found.roster.push({ ...bowler, name: name ?? '', team: team ?? '' });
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
    const [occasions, bookingIn] = [new Occasions(header), bookingReader(header, source)];
    for (const row of rows) {
      const booking = bookingIn(row, true, '');
      const place = (): Place => row.placeOf(header.find('team') ?? 0);
      const occasion = either(occasions.read(row), occasionInTitle(name, false));
      this.addLine(source, occasion, { name: '', place, booking }, undefined);
    }
  }

  private addLine(
    source: string,
    { date, week }: Occasion | Game,
    who: Who,
    game: LeagueLine['game'],
  ): void {
    const { name, place, booking = NO_BOOKING } = who;
    const spelt = (typed: string): string => typed && spellingOf(typed, this.declared);
    const team = spelt(booking.team) || (who.team ?? '');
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
      opponent: spelt(opponent),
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
