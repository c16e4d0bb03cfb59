import { type Diagnostic, type Place, toDiagnostic } from '../../common/diagnostic.js';
import { naturalKey } from '../../common/names.js';
import { either, type Occasion, occasionInTitle } from '../../parse/guesses/occasion.js';
import type { Renames } from '../../parse/notation/headings.js';
import { isCommentLine } from '../../parse/notation/lines.js';
import { type Row, textAt } from '../../parse/notation/row.js';
import type { LeagueSink } from '../../parse/settle/source.js';
import type { Who } from '../../parse/settle/written.js';
import { Header } from '../../parse/table/header.js';
import { fitPanels } from '../../parse/table/panels.js';
import { Occasions } from '../../parse/table/when.js';
import { Names } from '../../parse/table/who.js';
import { type Booking, entriesOf, type Entry, type Game } from '../../score/game.js';
import { bookingReader } from './bookings.js';
import type { LeagueInput, LeagueLine } from './lines.js';

const NO_BOOKING: Booking = {
  team: '',
  lane: '',
  opponent: '',
  average: '',
  handicap: '',
  status: '',
  override: '',
};
/** Titles above a header. */
const ROWS_TO_SEARCH = 12;
const NAMED_RULES = /(^|[\W_])(rules|settings)$/i;
const NAMED_ROSTER = /(^|[\W_])rosters?$/i;

function hasText(row: Row): boolean {
  return row.cells.some(Boolean) && !isCommentLine(row.text);
}

/** Gathers a league's three kinds of table from its files and tabs. */
export class LeagueReader implements LeagueSink {
  readonly diagnostics: Diagnostic[] = [];
  private readonly found: LeagueInput = { settings: [], roster: [], lines: [] };
  private readonly whose: Map<Entry, Who> = new Map();
  private cards: number = 0;

  constructor(private readonly renames: Renames) {}

  /** In an order that does not depend on that of the files. */
  get input(): LeagueInput {
    const { settings, roster, lines } = this.found;
    const keys = new Map(
      [...new Set([...roster, ...lines].map(({ source }) => source))].map((source) => [
        source,
        naturalKey(source),
      ]),
    );
    const bySource = (a: { source: string }, b: { source: string }): number =>
      a.source === b.source ? 0 : (keys.get(a.source) ?? '') < (keys.get(b.source) ?? '') ? -1 : 1;
    return { settings, roster: roster.toSorted(bySource), lines: lines.toSorted(bySource) };
  }

  entry(entry: Entry, who: Who): void {
    this.whose.set(entry, who);
  }

  emptyRow(source: string, { date, week }: Occasion, who: Who): void {
    this.addLine(source, { date, week }, who, undefined);
  }

  game(game: Game): void {
    const card = ++this.cards;
    for (const entry of entriesOf(game)) {
      const played = {
        result: entry.result,
        card,
        number: game.isNumbered ? game.number : undefined,
      };
      this.addLine(game.source, game, this.whose.get(entry) as Who, played);
      this.whose.delete(entry);
    }
  }

  /** Takes the rules, the roster and a schedule with no columns for games. The readers get all else. */
  readonly claim = (source: string, name: string, rows: (most?: number) => Row[]): boolean => {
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
      if (setting >= 0) this.readSettings(source, below(), setting);
      else if (fitPanels(row.cells, [], this.renames)?.[0]?.fit.layout.figures.length) return false;
      else if (
        new Names(header).choices.length > 0 &&
        (NAMED_ROSTER.test(name) ||
          (!header.has('games', 'week', 'date') && entering !== undefined))
      ) {
        this.readRoster(source, header, below(), entering ?? header.find('average'));
      } else if (
        header.has('team') &&
        header.has('lane', 'opponent') &&
        header.columns.every(({ role, heading }) => role !== 'unknown' || heading === '')
      ) {
        this.readSchedule(source, name, header, below());
      } else continue;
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
  };

  private readSettings(source: string, rows: readonly Row[], column: number): void {
    for (const row of rows) {
      const [setting, value] = [textAt(row, column), textAt(row, column + 1)];
      if (setting || value) {
        this.found.settings.push({
          source,
          setting,
          value,
          place: () => row.placeOf(column, column + 1),
        });
      }
    }
  }

  private readRoster(
    source: string,
    header: Header,
    rows: readonly Row[],
    entering: number | undefined,
  ): void {
    const names = new Names(header);
    for (const row of rows) {
      const place = (): Place => row.placeOf(names.choices[0]?.[0] ?? 0);
      this.found.roster.push({
        source,
        name: names.playerIn(row),
        team: names.teamIn(row) ?? '',
        entering: textAt(row, entering),
        place,
      });
    }
  }

  private readSchedule(source: string, name: string, header: Header, rows: readonly Row[]): void {
    const [occasions, bookingIn] = [new Occasions(header, undefined), bookingReader(header)];
    for (const row of rows) {
      const booking = bookingIn(row, true);
      const place = (): Place => row.placeOf(header.find('team') ?? 0);
      this.emptyRow(source, either(occasions.read(row), occasionInTitle(name, false)), {
        name: '',
        booking,
        place,
      });
    }
  }

  private addLine(
    source: string,
    { date, week }: Occasion | Game,
    who: Who,
    game: LeagueLine['game'],
  ): void {
    const { name, place, booking = NO_BOOKING } = who;
    const team = booking.team || (who.team ?? '');
    this.found.lines.push({ source, place, name, date, week, game, ...booking, team });
  }
}
