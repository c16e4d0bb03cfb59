import { tidyName } from '../../common/names.js';
import { FRAMES, type Scoring } from '../../score/rules.js';
import { parseAbsence } from '../notation/absences.js';
import { parseMarks } from '../notation/balls.js';
import { areLegalBalls, dealIntoFrames } from '../notation/frames.js';
import { isBlank, type Line, placeIn, placeOfTokens } from '../notation/lines.js';
import { neverFall, parseTotal } from '../notation/numbers.js';
import { cutLine, FRAMES_THAT_MAKE_DATA, type ScoreLine } from '../notation/score-line.js';
import { PIN_COUNTS, readGameTokens, wholeTotal } from '../notation/tokens.js';
import { isLikeTitle, isSummary } from '../notation/labels.js';
import { type Balls, hasBalls, likenessOf } from '../notation/likeness.js';
import type { Cards } from '../settle/cards.js';
import { isAmong } from '../settle/declared.js';
import { type Owner, ownerOfNameless } from '../settle/nameless.js';
import { readOtherLine } from '../settle/other-lines.js';
import type { LineReader } from '../settle/sink.js';
import { Titles } from '../settle/titles.js';
import type { WrittenGame } from '../settle/written.js';
import { either } from '../time/occasion.js';
import { readMarksLine } from './line.js';
import { type MarksLine, NamesAbove } from './names-above.js';

/** As the sheet saves a game: legal frames in boxes, of which only the last may be short. */
function isSavedGame(scoring: Scoring, { nameEnd, namings: [{ tokens }] }: ScoreLine): boolean {
  const frames = tokens.map(({ text }) => parseMarks(text));
  return (
    nameEnd === 'boxes' &&
    areLegalBalls(scoring, frames.flat()) &&
    dealIntoFrames(scoring, frames.flat()).every((balls, at) => balls.length === frames[at]?.length)
  );
}

/** A player's game a line, as on a score sheet or as pin counts. */
export class MarksReader implements LineReader {
  private readonly titles: Titles;
  private readonly names: NamesAbove;
  /** The owner of the nameless games below. In an indented list, it holds until a line that is indented less. */
  private nameAbove: { readonly name: string; readonly indent: number } | undefined;
  private hasBareStrikes: boolean = false;
  private readonly isPlayer = (name: string): boolean => isAmong(this.cards.declared.players, name);

  constructor(private readonly cards: Cards) {
    this.titles = new Titles(cards);
    this.names = new NamesAbove((line) => this.read(line), this.isPlayer);
  }

  line({ text, number }: Line): void {
    this.names.add({ text, number, likeness: likenessOf(text) });
  }

  end(): void {
    this.names.end();
    this.cards.close();
  }

  private read(line: MarksLine): void {
    const { likeness, heads } = line;
    if (
      this.nameAbove?.indent &&
      !isBlank(line.text) &&
      line.text.search(/\S/) < this.nameAbove.indent
    ) {
      this.nameAbove = undefined;
    }
    if (heads !== undefined) {
      this.nameAbove = {
        name: heads,
        indent: /^ +- /.test(line.text) ? line.text.search(/\S/) : 0,
      };
      this.cards.sink.explain?.(`${heads} is the player of the games below`, line.number);
    } else if (likeness && this.readRunningTotals(line)) return;
    else if (hasBalls(likeness)) this.readGame(line, likeness);
    else if (!this.readAbsence(line)) readOtherLine(this.titles, line, likeness);
  }

  private readGame(line: Line, { line: cut }: Balls): void {
    const { heading, scoring } = this.titles;
    let owner: Owner | undefined;
    const read = readMarksLine(scoring, cut, line, () => (owner = this.ownerOf(cut)).name);
    const who = { name: read.name, place: () => placeIn(line) };
    const { date, week } = either(read, heading);
    const doubts = owner?.question && owner.name === read.name ? [owner.question] : undefined;
    this.cards.add(
      { date, week, scoring: heading.scoring },
      who,
      [this.byHabit(read.game, line)],
      doubts,
    );
  }

  /** Once a line has shown a strike with no 0 after it, the 0 of "10,0" is a ball. */
  private byHabit(game: WrittenGame, { text }: Line): WrittenGame {
    const { result } = game;
    this.hasBareStrikes ||= /\b10[\s,;]+[1-9](?:\D+\d+){3}/.test(text);
    const isSettled =
      result.kind === 'balls' && this.hasBareStrikes && result.balls.assumed?.cause === PIN_COUNTS;
    return isSettled
      ? { ...game, result: { ...result, balls: { ...result.balls, assumed: undefined } } }
      : game;
  }

  /** The owner of a line with no name. A label such as "Marks" is a name only if the user says so. */
  private ownerOf({ namings: [{ name: lead }] }: ScoreLine): Owner {
    if (this.isPlayer(lead)) return { name: lead };
    if (this.nameAbove) return this.nameAbove;
    const { origin, declared } = this.cards;
    const title = this.titles.possibleBowler;
    if (!title || isAmong(declared.notPlayers, title.name)) return { name: origin.bowler };
    const { name, question } = ownerOfNameless(title.name, origin.bowler, declared);
    return { name, question: question && { ...question, place: placeIn(title) } };
  }

  /** "Bo: absent" or "Bo: a140". */
  private readAbsence(line: Line): boolean {
    const [, name = '', rest = ''] = /^\s*(\p{L}[^:]*):(.{1,30})$/u.exec(line.text) ?? [];
    const result = parseAbsence(rest.trim());
    // "Division: A" is a title.
    if (!result || (rest.trim().length === 1 && (rest.trim() !== 'a' || isLikeTitle(name)))) {
      return false;
    }
    const who = { name: tidyName(name), place: () => placeIn(line) };
    this.cards.add(this.titles.heading, who, [{ result }]);
    return true;
  }

  /** Rising figures below a game. "81 81 81 ..." may be a game of its own instead. */
  private readRunningTotals(line: MarksLine): boolean {
    const player = this.cards.playerAbove;
    const cut = player && (hasBalls(line.likeness) ? line.likeness.line : cutLine(line.text));
    if (!cut) return false;
    const { scoring } = this.titles;
    const [{ name, tokens }] = cut.namings;
    const isLabel = (isSummary(name) || /^(sum|score)$/i.test(name)) && !this.isPlayer(name);
    if ((name !== '' && !isLabel) || tokens.length > FRAMES + 1) return false;
    const scores = tokens.map(({ text }) => parseTotal(text));
    if (!neverFall(scores) || isSavedGame(scoring, cut)) return false;
    if (!hasBalls(line.likeness) && scores.length < FRAMES_THAT_MAKE_DATA) return false;
    const fits = scores.every(
      (score, index) => score === player.getScore(Math.min(index + 1, FRAMES)),
    );
    const isGame =
      wholeTotal(scoring, readGameTokens(scoring, name, tokens, line).balls.frames) !== undefined;
    if (!fits && (isGame || tokens.length < FRAMES)) return false;
    this.cards.checkAbove({
      scores,
      total: scores[FRAMES],
      placeOf: (frame) => placeOfTokens(line, tokens.slice(frame - 1).slice(0, 1)),
    });
    this.cards.sink.explain?.('passed over: running totals, which were checked', line.number);
    return true;
  }
}
