import type { Place } from '../../common/diagnostic.js';
import { nameKey, tidyName } from '../../common/names.js';
import { FRAMES, PINS } from '../../score/rules.js';
import {
  asideOrGames,
  headsNoGames,
  isSummaryLabel,
  labelOf,
  withoutLabels,
} from '../judge/labels.js';
import { asLine, leaveOut } from '../judge/leave-out.js';
import { hasPossibleScore, likenessOf, likenessOfRow, POSSIBLE_SCORE } from '../judge/likeness.js';
import { noteNameInTitle } from '../judge/name-in-title.js';
import { readOtherLine, readTitle, type Stray } from '../judge/other-lines.js';
import { SCORES, Summaries } from '../judge/summaries.js';
import {
  isBlank,
  isCommentLine,
  type Line,
  placeIn,
  placeOfTokens,
  type Token,
  tokenize,
  withoutComment,
  withoutRemark,
} from '../notation/lines.js';
import { neverFall, parseTotal } from '../notation/numbers.js';
import { Cards } from '../settle/cards.js';
import type { LineReader, Source } from '../settle/source.js';
import { refusal, type WrittenGame } from '../settle/written.js';
import { gamesThrown, type Thrown } from './balls.js';
import type { ListLine } from './line.js';
import { gamesOn, type ListPlan, planOfList } from './series.js';
import { type Shaped, Shapes } from './shape.js';

const STRAY: Stray = {
  message: 'these figures are not a name and its totals',
  hint: 'Write the name and then each total, or put # in front of a title.',
};
const HEADS_SERIES = /^[^:]{0,80}\d.{1,9}(series|total)\s*$/i;
const LINES_COMPARED = 1000;
/** Balls are held until a title or the end shows where their games stop. */
const MAX_BALLS_HELD = 100_000;

/** A name and its totals, on one line or two; or a name and one ball a line. */
export class ListReader implements LineReader {
  private readonly cards: Cards;
  /** The latest name on a line of its own, and whether any totals have followed it. */
  private above: { line: Line; name: string; isUsed: boolean } | undefined;
  private readonly throwers: Map<string, { name: string; thrown: Thrown[] }> = new Map();
  /** The title above, if it is such as "Averages". */
  private aside: string | undefined;
  private plan: ListPlan = planOfList([]);
  /** Under headings such as "Name Game 1 Game 2 Total". */
  private endsInSeries: boolean = false;
  private ballsHeld: number = 0;
  private readonly summaries: Summaries;
  /** Read together, so that each has neighbours to be compared with. */
  private waiting: Line[] = [];
  private readonly shapes: Shapes;

  constructor(private readonly source: Source) {
    this.cards = new Cards(source);
    this.shapes = new Shapes((name) => source.isPlayer(name));
    this.summaries = new Summaries(this.cards);
    this.aside = this.asideIn(source.named.title);
  }

  line(line: Line): void {
    if (this.waiting.push(line) === LINES_COMPARED) this.readWaiting();
  }

  end(): void {
    this.readWaiting();
    this.forgetName();
    this.endBalls();
    this.summaries.endGroup();
    this.cards.close();
  }

  private readWaiting(): void {
    const lines = this.shapes.of(this.waiting.splice(0));
    this.plan = planOfList(lines.map(({ read }) => read));
    for (const shaped of lines) if (!this.source.isStopped) this.read(shaped);
  }

  private asideIn(title: string = ''): string | undefined {
    return headsNoGames(title) && !this.source.isPlayer(title) ? title : undefined;
  }

  private read({ line, read: parsed, mayBeScore, heads }: Shaped): void {
    const { text } = line;
    if (isBlank(text)) {
      this.summaries.endGroup();
      return this.cards.close();
    }
    if (heads !== undefined) this.source.defaultPlayerName = heads;
    if (mayBeScore && !hasPossibleScore(text)) leaveOut(this.cards, 'title', asLine(line));
    const read = this.withSeries(parsed) ?? this.wordForBall(line);
    this.endsInSeries ||= HEADS_SERIES.test(text);
    if (!read?.figures.length && !isCommentLine(text) && !/\d/.test(withoutLabels(text))) {
      this.aside = this.asideIn(text.trim()) ?? this.asideIn(this.source.named.title);
      this.summaries.endGroup();
    }
    if (this.aside !== undefined && read?.name && read.figures.length > 0) {
      if (this.source.isNotPlayer(this.aside)) {
        return leaveOut(this.cards, 'declared', asLine(line));
      }
      return this.cards.askOf(line, asideOrGames(this.aside, placeIn(line)));
    }
    if (read?.name === '' && read.date) {
      if (this.above?.isUsed === false) noteNameInTitle(this.source, this.above.line);
      return this.readTotals({ ...read, name: this.source.defaultPlayerName }, line);
    }
    if (read?.name === '' && this.above && (!read.isBall || this.cards.totalsOf('').length > 0)) {
      this.above.isUsed = true;
      return this.readTotals({ ...read, name: this.above.name }, line);
    }
    this.forgetName();
    if (!read || read.name === '') {
      const name = tidyName(text.replace(/[\d\W]+$/, ''));
      if (isSummaryLabel(name) && /\d/.test(text)) {
        return leaveOut(this.cards, 'label', { kind: 'row', name, place: placeIn(line) });
      }
      const likeness = read?.isBall ? likenessOf(text) : likenessOfRow(text);
      if (!likeness && /\d/.test(text) && !text.trimStart().startsWith('#')) this.endBalls();
      readOtherLine(
        this.cards,
        line,
        STRAY,
        read && !read.isBall ? (likeness ?? POSSIBLE_SCORE) : likeness,
      );
    } else if (read.figures.length === 0) this.above = { line, name: read.name, isUsed: false };
    else if (read.isBall || (read.figures.length === 1 && this.throwers.has(nameKey(read.name)))) {
      this.holdBall(read, line);
    } else this.readTotals(read, line);
  }

  /** One word after the name of someone who is throwing stands in a ball's place. */
  private wordForBall({ text }: Line): ListLine | undefined {
    const token = this.throwers.size > 0 ? tokenize(withoutComment(text)).at(-1) : undefined;
    const name = tidyName(text.slice(0, token?.start).replace(/[:,;]\s*$/, ''));
    if (!token || !this.throwers.has(nameKey(name))) return undefined;
    return {
      name,
      figures: [token],
      series: undefined,
      date: undefined,
      isBall: true,
      mayBeTitle: false,
    };
  }

  private withSeries(read: ListLine | undefined): ListLine | undefined {
    if (!this.endsInSeries || !read || read.series || read.figures.length < 2) return read;
    return { ...read, figures: read.figures.slice(0, -1), series: read.figures.at(-1) };
  }

  private forgetName(): void {
    if (this.above?.isUsed === false) readTitle(this.cards, this.above.line);
    this.above = undefined;
  }

  private readTotals(read: ListLine, line: Line): void {
    const { name, figures, date = this.source.occasion.date } = read;
    const { games: played, doubts } = gamesOn(read, line, this.plan);
    const totals = figures.map(({ text }) => parseTotal(text));
    const bowled = played.map(({ text }) => parseTotal(text));
    const isOwn = name === this.source.defaultPlayerName || name === this.above?.name;
    const kind =
      isOwn && !labelOf(name) ? SCORES : this.summaries.kindOfNamed(name, bowled, false, false);
    if (!this.summaries.admit(kind, bowled, name, line)) return;
    const isRunning = totals.length >= FRAMES && neverFall(totals);
    const games = played.map((token, index, all): WrittenGame => {
      const place = (): Place => placeOfTokens(line, [token]);
      const number = all.length > 1 ? index + 1 : undefined;
      if (!isRunning && (bowled[index] ?? 0) > PINS) {
        return { result: { kind: 'total', text: token.text, place }, number };
      }
      const message = `${name}'s ${token.text} seems to be ${isRunning ? 'a running total' : 'a ball or a count'}, not a game's total`;
      return {
        ...refusal({
          code: 'bad-total',
          message,
          hint: 'Keep only the totals on the line, or use CSV with headings.',
          place: place(),
        }),
        number,
      };
    });
    if (hasPossibleScore(line.text.slice(withoutRemark(line.text).length))) {
      leaveOut(this.cards, 'remark', asLine(line));
    }
    const who = { name, place: () => placeIn(line) };
    this.cards.add(
      { date, week: this.source.occasion.week },
      who,
      isRunning ? games.slice(0, 1) : games,
      isRunning ? [] : doubts,
    );
  }

  private holdBall({ name, figures }: ListLine, line: Line): void {
    const thrower = this.throwers.get(nameKey(name)) ?? { name, thrown: [] };
    this.throwers.set(nameKey(name), thrower);
    thrower.thrown.push({ line, token: figures[0] as Token });
    if (++this.ballsHeld > MAX_BALLS_HELD) {
      const hint = 'Put a title such as "Game 2" between the games.';
      this.source.stop({
        code: 'bad-row',
        message: 'over 100,000 balls follow each other, so the rest of the file was not read',
        hint,
        place: placeIn(line),
      });
    }
  }

  private endBalls(): void {
    for (const { name, thrown } of this.throwers.values()) {
      const who = { name, place: () => placeIn((thrown[0] as Thrown).line) };
      this.cards.add(this.source.occasion, who, gamesThrown(this.source.scoring, thrown));
    }
    this.throwers.clear();
    this.ballsHeld = 0;
  }
}
