import type { ChildProcessWithoutNullStreams } from 'node:child_process';

/** A program that has printed nothing for this long has finished what it had to say. */
const QUIET_MS = 60;
/** How long to wait for a prompt, which a program with buffered output never shows. */
export const PROMPT_MS = 1000;
const CARD_MS = 500;
const REACTION_MS = 200;
/** Enough for a pause after each frame. Any more are typed together. */
const MOST_ENTERS = 12;
const LAST_ENTERS = '\n'.repeat(100);

/** As in "Try again? (y/n)". */
const YES_OR_NO = /\by(es)?\s*(\/|or)\s*no?\W*$/i;
const LONGEST_PROMPT = 80;

/** A running program, as the person who types sees it. */
export class Keyboard {
  private isOver: boolean = false;
  private onEvent: (() => void) | undefined;

  constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly printed: () => string,
    private readonly stop: () => void,
  ) {
    for (const stream of [child.stdout, child.stderr]) stream.on('data', () => this.onEvent?.());
    child.on('exit', () => {
      this.isOver = true;
      this.onEvent?.();
    });
  }

  /**
   * Types one name at a time, as a person does: a new `Scanner` for each try would swallow names that
   * came together. Then it presses Enter until the card is there, and stops a program that waits after it.
   */
  async answer(names: readonly string[], isCard: (output: string) => boolean): Promise<void> {
    for (const name of names) {
      if (names.length > 1) await this.reaction(PROMPT_MS);
      if (name !== names[0] && YES_OR_NO.test(this.printed().slice(-LONGEST_PROMPT))) {
        this.child.stdin.write('y\n');
        await this.reaction(PROMPT_MS);
      }
      this.child.stdin.write(`${name}\n`);
    }
    await this.reaction(CARD_MS);
    for (let [presses, ignored] = [0, 0]; !this.isOver;) {
      if (isCard(this.printed())) {
        if (!(await this.reaction(REACTION_MS))) {
          this.stop();
          return;
        }
      } else if (presses++ === MOST_ENTERS || ignored === 2) {
        this.child.stdin.end(LAST_ENTERS);
        return;
      } else {
        this.child.stdin.write('\n');
        ignored = (await this.reaction(REACTION_MS)) ? 0 : ignored + 1;
      }
    }
  }

  /** Whether the program prints or ends within the time. If it prints, this waits until it falls quiet. */
  private reaction(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      // `setImmediate` lets output that is already waiting be read before the timeout counts.
      const after = (delay: number, hasReacted: boolean): NodeJS.Timeout => {
        const own = setTimeout(
          () => setImmediate(() => own === timer && resolve(hasReacted)),
          delay,
        ).unref();
        return own;
      };
      let timer = after(milliseconds, false);
      this.onEvent = () => {
        clearTimeout(timer);
        timer = after(QUIET_MS, true);
        if (this.isOver) resolve(true);
      };
      if (this.isOver) resolve(true);
    });
  }
}
