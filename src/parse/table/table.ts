import type { Place } from '../../common/diagnostic.js';
import { labelOf } from '../guesses/labels.js';
import { asLine, leaveOut } from '../guesses/leave-out.js';
import { hasBalls, likenessOfRow } from '../guesses/likeness.js';
import { either, isKnown, NO_OCCASION, type Occasion } from '../guesses/occasion.js';
import { readStrayLine, type Stray } from '../guesses/other-lines.js';
import { cellReader, type Header } from '../notation/header.js';
import { placeIn } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row, textAt } from '../notation/row.js';
import type { Heading } from '../settle/card.js';
import type { Cards } from '../settle/cards.js';
import type { WrittenGame } from '../settle/written.js';
import { damageTo, errorCell, isLowerHalf } from './damage.js';
import type { Fit } from './layouts/fit.js';
import { RowShapes } from './row-shapes.js';
import { checkRunningTotals } from './running-totals.js';
import type { SameRows } from './same-rows.js';
import { scoringReader } from './scoring.js';
import { Absences } from './status.js';
import { SummaryRows } from './summary-rows.js';
import { Occasions } from './when.js';
import { Names } from './who.js';

export const STRAY: Stray = {
  message: 'these figures are not under their columns',
  hint: 'Make it a row under the header, or put # in front of a title.',
};

export function isExport(header: Header): boolean {
  return (['source', 'status', 'marks', 'notes'] as const).every((role) => header.has(role));
}

/** The rows under one header, whatever its layout: who bowled, when, and whether it counts. */
export class Table {
  readonly names: Names;
  readonly occasions: Occasions;
  /** bowl-card's own export, whose rows mean just what they say. */
  readonly isExport: boolean;
  readonly nameColumn: number | undefined;
  readonly summaries: SummaryRows;
  readonly shapes: RowShapes;
  private readonly absences: Absences;
  private readonly cellOf: ReturnType<typeof cellReader>;
  private readonly takeScoring: ReturnType<typeof scoringReader>;
  private readonly columns: Record<
    'game' | 'source' | 'notes' | 'position' | 'refused',
    number | undefined
  >;
  /** The columns that are used beside the name and the games. */
  private readonly asides: readonly (number | undefined)[];
  /** A formula that fails in one row fails in many, so only the first is warned of. */
  private hasErrorCell: boolean = false;
  /** Whether any of its games had a date or a week. */
  hasOccasion: boolean = false;

  constructor(
    readonly fit: Fit,
    private readonly cards: Cards,
    private readonly occasion: Occasion,
    sample: readonly Row[],
    private readonly sameRows: SameRows,
  ) {
    const { header } = fit;
    this.names = new Names(header, sample);
    this.nameColumn = this.names.choices[0]?.[0] ?? this.names.team ?? this.names.corner;
    this.occasions = new Occasions(header, this.names.corner);
    this.summaries = new SummaryRows(fit, this.names, this.occasions, cards);
    this.isExport = isExport(header);
    this.absences = new Absences(fit, sample, cards);
    this.shapes = new RowShapes(fit, this.names, this.occasions, this.absences);
    this.cellOf = cellReader(header);
    this.takeScoring = scoringReader(header, this.occasions, this.isExport, cards);
    this.columns = {
      game: header.find('game number'),
      source: header.find('source'),
      notes: header.find('notes'),
      position: header.find('position'),
      refused: header.find('refused player'),
    };
    const { date, week } = this.occasions;
    this.asides = [
      date,
      week,
      this.names.team,
      this.columns.game,
      header.find('series') ?? header.total,
    ];
  }

  /** Returns whether the row had games. */
  read(row: Row): boolean {
    const { cards, names } = this;
    if (this.isSetAside(row)) return false;
    const [player, team] = [names.playerIn(row), names.teamIn(row)];
    if (player !== '') names.noteNamed();
    if (!this.isExport && checkRunningTotals(row, player, this.fit, cards)) return false;

    const written = player || (team ?? cards.source.defaultPlayerName);
    const found = this.fit.layout.read(row, written, cards.source.scoring);
    const { name, games } = this.isExport
      ? { name: written, games: this.absences.inExport(row, found) }
      : this.absences.apply(row, written, found);
    const isNewNight = cards.source.wantsRows && this.occasions.isNewIn(row);
    if (games.length === 0) this.readEmpty(row);
    const hasGames =
      games.length > 0 && (this.isExport || this.summaries.admit(row, player, team, games));
    const isNamed = player !== '' || team !== undefined;
    const heading = hasGames || cards.source.wantsRows ? this.headingOf(row) : NO_OCCASION;
    const place = (): Place => row.placeOf(this.nameColumn ?? 0);
    const shown = cards.source.wantsRows
      ? {
          date: heading.date,
          week: heading.week,
          name: isNamed ? name : undefined,
          isNewNight,
          hasGames,
          place,
          source: cards.source.name,
          table: this,
          cell: this.cellOf(row),
          header: this.fit.header,
          cells: row.cells,
        }
      : undefined;
    if (shown) cards.source.show(shown);
    if (!hasGames) return false;

    if (player === '') this.warnOfStandIn(row, name);
    if (!this.isExport) this.watch(row, heading, name, games);
    const notes = this.isExport ? textAt(row, this.columns.notes) : undefined;
    cards.add(heading, { name, team, notes, place, row: shown }, games);
    return true;
  }

  end(): void {
    const warning = this.fit.layout.end?.();
    if (warning) this.cards.hold([warning]);
    this.cards.close();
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

  private watch(row: Row, heading: Heading, name: string, games: readonly WrittenGame[]): void {
    this.hasOccasion ||= isKnown(heading);
    this.sameRows.add(heading, name, games);
    const warning = this.hasErrorCell ? undefined : errorCell(row, this.asides, games);
    const note = this.occasions.takeWarning();
    if (note) this.cards.holdOnce(note);
    if (warning) this.cards.hold([warning]);
    this.hasErrorCell ||= warning !== undefined;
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
    else if (player !== '' && !labelOf(player)) leaveOut(cards, 'stray-line', asLine(row));
    else {
      leaveOut(
        cards,
        'label',
        player === '' ? asLine(row) : { kind: 'row', name: player, place: placeIn(row) },
      );
    }
  }

  private warnOfStandIn(row: Row, name: string): void {
    const { cards, names } = this;
    const warning = names.watchStandIn(row, name);
    if (warning) cards.hold([warning]);
    cards.source.explainOnce(
      `${names.teamIn(row) ? 'the team' : 'the name of the file or tab'} serves for a player's name`,
    );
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
