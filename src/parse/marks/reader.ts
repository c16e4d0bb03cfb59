import { tidyName } from '../../common/names.js';
import { FRAMES, type Scoring } from '../../score/rules.js';
import { isLikeTitle } from '../judge/labels.js';
import { asLine, leaveOut } from '../judge/leave-out.js';
import { hasBalls, likenessOf } from '../judge/likeness.js';
import { readOtherLine, type Stray } from '../judge/other-lines.js';
import { headsRunningTotals } from '../judge/summaries.js';
import { parseAbsence } from '../notation/absences.js';
import { parseMarks } from '../notation/balls.js';
import { areLegalBalls, dealIntoFrames } from '../notation/frames.js';
import { isBlank, type Line, placeIn, placeOfTokens } from '../notation/lines.js';
import { neverFall, parseTotal } from '../notation/numbers.js';
import { cutLine, FRAMES_THAT_MAKE_DATA, type ScoreLine } from '../notation/score-line.js';
import { PIN_COUNTS, readGameTokens, wholeTotal } from '../notation/tokens.js';
import { Cards } from '../settle/cards.js';
import type { LineReader, Source } from '../settle/source.js';
import type { WrittenGame } from '../settle/written.js';
import { either } from '../time/occasion.js';
import { nameOn, readMarksLine } from './line.js';
import { type MarksLine, NamesAbove } from './names-above.js';

const STRAY: Stray = {
  message: 'these look like totals without balls',
  hint: 'Give the frames, or keep totals in a file headed "Name,Score" or "Name,Game 1,Game 2".',
};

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
  private readonly cards: Cards;
  private readonly names: NamesAbove;
  /** It holds until a line that is indented less. */
  private nameAbove: { readonly name: string; readonly indent: number } | undefined;

  private hasBareStrikes: boolean = false;

  constructor(private readonly source: Source) {
    this.cards = new Cards(source);
    this.names = new NamesAbove((line) => this.read(line), source);
  }

  line({ text, number }: Line): void {
    this.names.add({ text, number, likeness: likenessOf(text) });
  }

  end(): void {
    this.names.end();
    this.cards.close();
  }

  private read(line: MarksLine): void {
    const { cards, source } = this;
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
      source.explain(`${heads} is the player of the games below`, line.number);
    } else if (likeness && this.readRunningTotals(line)) return;
    else if (!hasBalls(likeness)) {
      if (!this.readAbsence(line)) readOtherLine(cards, line, STRAY, likeness);
    } else {
      const lead = likeness.line.namings[0].name;
      const read = readMarksLine(source.scoring, likeness.line, line, () =>
        line.keepsLead ? lead : this.nameOfUnnamed(),
      );
      if (nameOn(likeness.line) !== '') source.explainOnce('names are from the start of a line');
      if (read.date !== undefined) source.explainOnce('dates are from the start of a line');
      const who = { name: read.name, place: () => placeIn(line) };
      cards.add(either(read, source.occasion), who, [this.byHabit(read.game, line)]);
    }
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

  private nameOfUnnamed(): string {
    if (this.nameAbove === undefined) {
      this.source.explainOnce("the file's name serves for a player's name");
    }
    return this.nameAbove?.name ?? this.source.defaultPlayerName;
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
    this.cards.add(this.source.occasion, who, [{ result }]);
    return true;
  }

  /** Rising figures below a game. "81 81 81 ..." may be a game of its own instead. */
  private readRunningTotals(line: MarksLine): boolean {
    const player = this.cards.playerAbove;
    const cut = player && (hasBalls(line.likeness) ? line.likeness.line : cutLine(line.text));
    if (!cut) return false;
    const { scoring } = this.source;
    const [{ name, tokens }] = cut.namings;
    if ((name !== '' && !headsRunningTotals(name, this.source)) || tokens.length > FRAMES + 1) {
      return false;
    }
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
    leaveOut(this.cards, 'running-totals', asLine(line));
    return true;
  }
}
