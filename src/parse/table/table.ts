import type { Draft, Place } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import { labelOf } from '../judge/labels.js';
import { asLine, asRow, leaveOut } from '../judge/leave-out.js';
import { hasBalls, likenessOf, likenessOfRow } from '../judge/likeness.js';
import { askOfStray, readStrayLine, type Stray } from '../judge/other-lines.js';
import { absenceInName, CHECKED, parseAbsence } from '../notation/absences.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row, textAt } from '../notation/row.js';
import type { Heading } from '../settle/card.js';
import type { Cards } from '../settle/cards.js';
import { asChecked } from '../settle/written.js';
import { either, type Occasion } from '../time/occasion.js';
import { bookingReader } from './bookings.js';
import { damageTo, errorCell, isLowerHalf } from './damage.js';
import { LabelsAbove } from './labels-above.js';
import type { Fit } from './layouts/fit.js';
import { checkRunningTotals } from './running-totals.js';
import { scoringReader } from './scoring.js';
import { bowlerOfTable, Strangers } from './stand-ins.js';
import { Absences } from './status.js';
import { SummaryRows } from './summary-rows.js';
import { Occasions } from './when.js';
import { Names } from './who.js';

/** It says "as above", as an empty cell may. */
const isDitto = (name: string): boolean => name.length <= 5 && /^(["'“”„〃]+|ditto)$/i.test(name);

export const STRAY: Stray = {
  message: 'these figures are not under their columns',
  hint: 'Make it a row under the header, or put # in front of a title.',
};

/** The rows under one header, whatever its layout: who bowled, when, and whether it counts. */
export class Table {
  private readonly names: Names;
  private readonly occasions: Occasions;
  private readonly isExport: boolean;
  private readonly headings: readonly string[] | undefined;
  private readonly labels: LabelsAbove | undefined;
  /** Whose rows they all are, though they name only a team. */
  private readonly bowler: string | undefined;
  private readonly nameColumn: number | undefined;
  private readonly summaries: SummaryRows;
  private readonly strangers: Strangers;
  private readonly absences: Absences;
  /** Only for a league. */
  private readonly bookingIn: ReturnType<typeof bookingReader> | undefined;
  private readonly takeScoring: ReturnType<typeof scoringReader>;
  private readonly columns: Record<
    'game' | 'source' | 'notes' | 'position' | 'refused' | 'status',
    number | undefined
  >;
  /** The columns that say whose and which game a row is, beside the name. */
  private readonly asides: readonly (number | undefined)[];

  /** `occasion` holds for rows that give none. */
  constructor(
    readonly fit: Fit,
    private readonly cards: Cards,
    private readonly occasion: Occasion,
    sample: readonly Row[],
    title: string | undefined,
  ) {
    const [{ header }, { source }] = [fit, cards];
    this.names = new Names(header, sample);
    this.nameColumn = header.nameColumn;
    this.isExport = header.isExport;
    this.headings = source.keepsRows
      ? header.columns.map(({ heading }) => tidyName(heading))
      : undefined;
    this.occasions = new Occasions(header);
    this.labels =
      source.keepsRows && !header.isExport
        ? new LabelsAbove(header, sample, this.occasions)
        : undefined;
    this.bowler = bowlerOfTable(sample, this.names, source);
    this.summaries = new SummaryRows(fit, this.names, this.occasions, cards, title);
    this.strangers = new Strangers(header, this.names);
    this.absences = new Absences(fit, sample, cards);
    this.bookingIn = source.wantsBookings ? bookingReader(header, source.name) : undefined;
    this.takeScoring = scoringReader(header, this.occasions, source);
    this.columns = {
      game: header.find('game number'),
      source: header.find('source'),
      notes: header.find('notes'),
      position: header.find('position'),
      refused: header.find('refused player'),
      status: header.find('status'),
    };
    this.asides = [
      this.occasions.date,
      this.occasions.week,
      this.names.team,
      this.columns.game,
    ].filter((column) => column !== undefined);
  }

  /** Titles are an empty row, a lone cell of text or a date, and a short row with no figure in it. */
  isRow(row: Row, hasFigures: boolean): boolean {
    const { cells } = row;
    const first = cells.findIndex(Boolean);
    const isLone = first === cells.findLastIndex(Boolean);
    if (hasFigures) return !isLone || !/\s|\d[-/.]\d+[-/.]\d/.test(cellAt(row, first));
    if (
      isLone
        ? first === this.occasions.week && cells.length > 1
        : cells.length >= this.fit.header.columns.length
    ) {
      return true;
    }
    // A row of a schedule may stop after its team.
    if (
      !isLone &&
      (this.names.team ?? 0) > 0 &&
      this.names.teamIn(row) &&
      cells.length > 2 &&
      /^\d/.test(cells[0] ?? '')
    ) {
      return true;
    }
    const isScore = (cell: string): boolean =>
      parseAbsence(cell) !== undefined || likenessOf(cell) !== undefined;
    return (
      Boolean(this.absences.statusIn(row) ?? absenceInName(this.names.playerIn(row))) ||
      (!isLone && this.fit.layout.figures.some((column) => isScore(cellAt(row, column))))
    );
  }

  read(row: Row): void {
    const { cards, names, occasions, isExport } = this;
    const cells = this.labels?.cellsOf(row) ?? row.cells;
    if (this.isSetAside(row)) return;
    const [typed, team] = [names.playerIn(row), names.teamIn(row)];
    const own = !isExport && isDitto(typed) ? '' : typed;
    if (!isExport && checkRunningTotals(row, own, this.fit, cards)) return;
    const above = own === '' ? this.summaries.nameAbove(row) : undefined;
    const player = above ?? own;
    const written = player || (this.bowler ?? team ?? cards.source.defaultPlayerName);
    const asRead = this.fit.layout.read(row, written, cards.source.scoring);
    const status = cellAt(row, this.columns.status);
    const found = status !== '' && CHECKED.test(status) ? asRead.map(asChecked) : asRead;
    const { name, games, doubt } = isExport
      ? { name: written, games: this.absences.inExport(row, found), doubt: undefined }
      : this.absences.apply(row, written, found);
    const isNewNight = this.bookingIn !== undefined && occasions.isNewIn(row);
    if (games.length === 0) this.readEmpty(row);
    const hasGames =
      games.length > 0 && (isExport || this.summaries.admit(row, player, team, games));
    const booking = this.bookingIn?.(row, isNewNight, hasGames ? '' : name);
    const place = (): Place => row.placeOf(this.nameColumn ?? 0);
    if (hasGames) {
      const heading = this.headingOf(row);
      const notes = isExport ? textAt(row, this.columns.notes) : undefined;
      const doubts = isExport
        ? []
        : [
            doubt,
            errorCell(row, this.asides),
            occasions.question,
            own === '' ? this.whoseIs(row, name, above) : undefined,
          ];
      cards.add(
        heading,
        {
          name,
          team,
          notes,
          place,
          booking,
          row: this.headings && { headings: this.headings, cells },
        },
        games,
        doubts.filter((one) => one !== undefined),
      );
    } else if (booking) {
      const { date, week } = this.headingOf(row);
      const isNamed = own !== '' || team !== undefined;
      if (isNamed || (booking.typedDate && cellAt(row, occasions.week))) {
        cards.source.book({
          date,
          week,
          who: { name: isNamed ? (own && name) || (team ?? '') : '', place, booking },
        });
      }
    }
  }

  /** At a title, and at the end. */
  endGroup(title?: Row, namesOccasion: boolean = false): void {
    if (title && namesOccasion) this.occasions.meetTitle(title);
    this.summaries.endGroup(namesOccasion ? undefined : title && tidyName(title.cells.join(' ')));
  }

  /** For the lower half of a merged row, and a row that is damaged. */
  private isSetAside(row: Row): boolean {
    if (isLowerHalf(row, this.fit, this.nameColumn)) {
      leaveOut(this.cards, 'merged', asLine(row));
      return true;
    }
    const damage =
      damageTo(row, this.fit, this.isExport ? undefined : this.nameColumn) ?? this.takeScoring(row);
    if (damage) this.cards.refuseLine(damage);
    return damage !== undefined;
  }

  /** A score may have slipped into the name or the date. */
  private readEmpty(row: Row): void {
    const { cards, occasions } = this;
    const slipped = [
      this.nameColumn === this.names.team ? undefined : this.nameColumn,
      occasions.date,
    ]
      .map((column) => cellAt(row, column))
      .filter((cell) => !/^(\d{0,2}|\d+[-/.]\d+[-/.]\d+)$/.test(cell))
      .map(likenessOfRow)
      .find((likeness) => likeness && !hasBalls(likeness));
    const series = this.fit.layout.figures
      .map((column) => parseTotal(cellAt(row, column)))
      .find(Boolean);
    if (slipped) return readStrayLine(cards, row, STRAY, slipped, 0);
    occasions.read(row);
    const player = this.names.playerIn(row);
    if (!series) cards.explain('passed over: it has no score', row.number);
    else if (player !== '' && !labelOf(player)) askOfStray(cards, row);
    else leaveOut(cards, 'label', asRow(row, player));
  }

  /** The question, if there is one, for a row that names nobody and so goes to `standIn`. */
  private whoseIs(row: Row, standIn: string, above: string | undefined): Draft | undefined {
    if (!this.names.hasColumn) {
      const what = this.names.teamIn(row) === standIn ? 'the team' : 'the name of the file or tab';
      this.cards.source.explainOnce(`${what} serves for a player's name`);
      return this.strangers.watch(row, standIn);
    }
    return {
      code: above === undefined ? 'unknown-player' : 'name-above',
      message: `does this row belong to "${standIn}"? It has no name`,
      hint: 'Fill in the name.',
      proposes: above === undefined ? 'it does' : 'a name holds for the rows below it',
      cause: 'no name',
      place: row.placeOf(this.nameColumn ?? 0),
    };
  }

  private headingOf(row: Row): Heading {
    const { columns, occasions } = this;
    const { source } = this.cards;
    const game = textAt(row, columns.game);
    if (!this.isExport) {
      const { date, week } = either(either(occasions.read(row), this.occasion), source.occasion);
      return { date, week, game };
    }
    const { date, week } = occasions.writtenIn(row);
    return {
      date,
      week,
      game,
      source: textAt(row, columns.source) || source.name,
      position: parseTotal(cellAt(row, columns.position)),
      hasRefusedPlayer: cellAt(row, columns.refused) !== '',
    };
  }
}
