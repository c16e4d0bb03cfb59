import {
  type Ball,
  canLeaveSplit,
  FRAMES,
  hasFillBalls,
  isNoTapStrike,
  isSplit,
  nextRack,
  PINS,
  pinsOf,
  type Rack,
  type Scoring,
} from './rules.js';
import { TRADITIONAL } from './scorings.js';

type BallErrorCode =
  'bad-ball' | 'too-many-pins' | 'misplaced-mark' | 'impossible-split' | 'extra-ball';

type RuleErrorCode =
  | BallErrorCode
  | 'unearned-fill-ball'
  | 'missing-ball'
  | 'missing-fill-ball'
  | 'bad-frame'
  | 'frame-skipped';

/** A breach of the rules, in the bowler's words. */
interface RuleError {
  readonly code: RuleErrorCode;
  readonly message: string;
  readonly hint: string;
}

/** A ball as it was written: `X` and `/` get their pins from the rack; other text is no ball. */
export type WrittenBall = Ball | string;

/** Thrown by `Player` and `BowlingLane` for a call that breaks the rules. Nothing has changed. */
export class BowlingError extends Error {
  override readonly name: string = 'BowlingError';
  readonly code: RuleErrorCode;
  /** What to do about it. */
  readonly hint: string;

  /** @internal */
  constructor(error: RuleError) {
    super(error.message);
    this.code = error.code;
    this.hint = error.hint;
  }
}

/** Callers in plain JavaScript can pass anything, so the type is checked too. */
function isBall(value: unknown): value is Ball {
  if (typeof value === 'number') return Number.isInteger(value) && value >= 0;
  if (typeof value !== 'object' || value === null || !('pins' in value)) return false;
  const foul = 'foul' in value && value.foul === true;
  return typeof value.pins === 'number' && isBall(value.pins) && !(foul && value.pins > 0);
}

/** Why the ball cannot be thrown at the rack, if it cannot. With no rack, the frame is over. */
export function checkBall(rack: Rack | undefined, ball: unknown): BallErrorCode | undefined {
  if (isBall(ball)) {
    if (!rack) return 'extra-ball';
    if (pinsOf(ball) > rack.standing) return 'too-many-pins';
    return isSplit(ball) && !canLeaveSplit(rack, pinsOf(ball)) ? 'impossible-split' : undefined;
  }
  if (ball !== 'X' && ball !== '/') return 'bad-ball';
  if (!rack) return 'extra-ball';
  return rack.fresh === (ball === 'X') ? undefined : 'misplaced-mark';
}

/** Appends a written ball to a frame's balls, or says why it cannot be thrown there. */
export function addBall(
  scoring: Scoring,
  frame: number,
  balls: Ball[],
  written: WrittenBall,
): BallErrorCode | undefined {
  const rack = nextRack(scoring, frame, balls);
  const code = checkBall(rack, written);
  if (rack && !code) balls.push(typeof written === 'string' ? rack.standing : written);
  return code;
}

function quote(value: WrittenBall): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  return `"${text.length > 20 ? `${text.slice(0, 20)}...` : text}"`;
}

function badBallHint(ball: WrittenBall): string {
  if (typeof ball !== 'string' || ball === 'X' || ball === '/') {
    return 'A ball is a whole number of pins from 0 to 10, and a foul scores 0.';
  }
  return /^\d?o$/i.test(ball)
    ? 'That is the letter O; type the digit 0.'
    : 'A ball is a whole number from 0 to 10, or X, /, - or F.';
}

/** Why no more balls were due after `before`, where traditional scoring would have had one. */
export function whyOver(
  scoring: Scoring,
  frame: number,
  before: readonly Ball[],
): string | undefined {
  if (nextRack(scoring, frame, before) || !nextRack(TRADITIONAL, frame, before)) return undefined;
  return frame === FRAMES && !hasFillBalls(scoring, frame)
    ? `Under ${scoring.name} scoring there are no fill balls: the tenth ends like any other frame.`
    : noTapRule(scoring);
}

function noTapRule({ name, early }: Scoring): string {
  return `Under ${name} scoring, ${early.clearedBy} pins or more on a fresh rack is a strike, so no second ball or mark follows its count.`;
}

/** Puts a `checkBall` code into words. `before` holds the frame's earlier, legal balls. */
export function ballError(
  scoring: Scoring,
  code: BallErrorCode,
  who: string,
  frame: number,
  before: readonly Ball[],
  ball: WrittenBall,
): RuleError {
  const error = (deed: string, hint: string): RuleError => ({
    code,
    message: `${who} ${deed} in frame ${frame}`,
    hint,
  });
  switch (code) {
    case 'bad-ball':
      return error(`has ${quote(ball)} where a ball belongs`, badBallHint(ball));
    case 'too-many-pins': {
      const standing = nextRack(scoring, frame, before)?.standing ?? PINS;
      const down = PINS - standing;
      const left = standing === 1 ? '1 pin is' : `${standing} pins are`;
      return error(
        `knocks down ${down + pinsOf(ball as Ball)} pins`,
        down === 0
          ? `A rack has only ${PINS} pins; correct the number.`
          : `After ${down === 8 ? 'an' : 'a'} ${down}, at most ${left} standing.`,
      );
    }
    case 'misplaced-mark':
      return ball === 'X'
        ? error(
            "has X on a rack's second ball",
            'Clearing the pins with the second ball is a spare: write /.',
          )
        : error(
            "has / on a rack's first ball",
            isNoTapStrike(scoring, frame, before, before.length - 1)
              ? noTapRule(scoring)
              : "Write the first ball's pins before the /, or X for a strike.",
          );
    case 'impossible-split':
      return error(
        'has a split that cannot be one',
        "Only a rack's first ball of 1 to 8 pins leaves a split.",
      );
    case 'extra-ball': {
      const reason = whyOver(scoring, frame, before);
      if (reason) return error('has a ball left over', reason);
      if (frame === FRAMES && before.length === 2) {
        const hint = 'An open tenth frame has two balls; remove the third.';
        return {
          ...error('has a third ball without a strike or spare', hint),
          code: 'unearned-fill-ball',
        };
      }
      return error(
        'has a ball left over',
        hasFillBalls(scoring, frame)
          ? 'The game ends after three balls in the tenth; remove the rest.'
          : 'A frame ends with a strike or with its second ball; remove the rest.',
      );
    }
  }
}

/** The error of a frame that stops after `thrown` balls, before it is over. */
export function shortFrameError(who: string, frame: number, thrown: number): RuleError {
  return thrown === 2
    ? {
        code: 'missing-fill-ball',
        message: `${who} is missing the fill ball in frame ${frame}`,
        hint: 'A strike or spare in the tenth makes it three balls; add the third.',
      }
    : {
        code: 'missing-ball',
        message: `${who} is missing a ball in frame ${frame}`,
        hint: 'Add the ball; write 0 for a miss.',
      };
}
