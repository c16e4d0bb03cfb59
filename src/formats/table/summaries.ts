import { summaryLabel } from '../../notation/labels.js';
import { LOW_GAME, sumOf } from '../../notation/numbers.js';
import { PERFECT_GAME } from '../../scoring/rules.js';

/** A row's figure for each game. */
export type Figures = readonly (number | undefined)[];

/** `doubtful` rows are scored and `likely` ones are not; both get a warning. */
export type Verdict = 'player' | 'doubtful' | 'likely' | 'summary';

const ROWS_REMEMBERED = 200;

/** Tells a row that sums up others from a bowler's, by its whole label or by its arithmetic. */
export class Summaries {
  private rows: Figures[] = [];
  /** How many of the latest rows have no summary among them. */
  private group: number = 0;
  private isGroupEnded: boolean = false;

  /** `name` is `""` for a row with none. */
  judge(name: string, figures: Figures, isTeam: boolean): Verdict {
    const label = name === '' ? undefined : summaryLabel(name);
    if (label === 'certain') return 'summary';
    const isSum = this.isSumOfLatest(figures);
    const given =
      label || isSum || name === '' ? figures.filter((figure) => figure !== undefined) : [];
    const isNoGame = given.every((figure) => figure > PERFECT_GAME);
    if (name !== '' && !label) {
      if (!isSum) return 'player';
      // One total can equal a sum by chance, but few people have a plural for a name.
      return given.length > 1 || isNoGame
        ? 'summary'
        : /s$|\b(team|the)\b/i.test(name) && !isTeam
          ? 'doubtful'
          : 'player';
    }
    if (label === 'name') {
      const isSmall = given.every((figure) => figure < LOW_GAME);
      return isSmall || (this.group > 1 && given.length > 1 && this.isFigureOfGroup(figures))
        ? 'summary'
        : 'player';
    }
    if (isNoGame || isSum || (!(isTeam && label === 'possible') && this.isFigureOfGroup(figures))) {
      return 'summary';
    }
    if (label !== 'possible') return 'likely';
    return isTeam ? 'player' : 'doubtful';
  }

  addPlayer(figures: Figures): void {
    this.group = this.isGroupEnded ? 1 : Math.min(this.group + 1, ROWS_REMEMBERED);
    this.isGroupEnded = false;
    if (this.rows.push(figures) > 2 * ROWS_REMEMBERED) {
      this.rows = this.rows.slice(-ROWS_REMEMBERED);
    }
  }

  endGroup(): void {
    this.isGroupEnded = true;
  }

  /** Whether each figure is the sum of the same two or more rows just above. */
  private isSumOfLatest(figures: Figures): boolean {
    const lead = figures.findIndex(Boolean);
    const wanted = figures[lead] ?? 0;
    let [sum, first] = [0, this.rows.length];
    while (sum < wanted && first > 0) sum += this.rows[--first]?.[lead] ?? 0;
    if (wanted === 0 || sum !== wanted || this.rows.length - first < 2) return false;
    const rows = this.rows.slice(first);
    return figures.every((figure, game) => (figure ?? 0) === sumOf(rows.map((row) => row[game])));
  }

  /** Whether the figures are the sum, mean, best or worst of the latest group, or of all the rows. */
  private isFigureOfGroup(figures: Figures): boolean {
    const tests: ((column: number[], figure: number) => boolean)[] = [
      (column, figure) => figure === sumOf(column),
      (column, figure) => Math.abs(figure - sumOf(column) / column.length) < 1,
      (column, figure) => figures.length > 1 && figure === Math.max(...column),
      (column, figure) => figures.length > 1 && figure === Math.min(...column),
    ];
    return [this.rows.slice(this.rows.length - this.group), this.rows].some((rows) =>
      tests.some((test) =>
        figures.every(
          (figure, game) =>
            figure === undefined ||
            test(
              rows.flatMap((row) => row[game] ?? []),
              figure,
            ),
        ),
      ),
    );
  }
}
