import type { Diagnostic } from '../common/diagnostic.js';
import { diagnosticWithin } from '../common/show-diagnostic.js';
import { PAGE_WIDTH } from '../common/terminal-text.js';
import { count, listOf } from '../common/words.js';
import type { Intake } from '../input/intake.js';
import { EXIT } from './failure.js';
import type { Terminal } from './terminal.js';

/** Of each severity in each file, so that warnings never crowd out errors. */
const MAX_SHOWN = 50;

const CLOSING_NOTE_LENGTH = 4 * PAGE_WIDTH;

/** Shows and counts a run's messages, and so knows its exit status. */
export class Tally {
  /** The first few that are open. */
  readonly questions: Diagnostic[] = [];
  private failures: number = 0;
  private readonly inRun: Record<Diagnostic['severity'], number> = { error: 0, warning: 0 };
  private inFile: Record<Diagnostic['severity'], number> = { error: 0, warning: 0 };

  /** `beforeMessage` writes out the results so far, which a message should follow. */
  constructor(
    readonly terminal: Terminal,
    private readonly beforeMessage: () => void = () => undefined,
    private readonly mostShown: number = MAX_SHOWN,
  ) {}

  get errors(): number {
    return this.inRun.error + this.failures;
  }

  get status(): number {
    if (this.failures > 0) return EXIT.usage;
    return this.inRun.error > 0 ? EXIT.refused : EXIT.ok;
  }

  diagnostic(diagnostic: Diagnostic): void {
    this.inRun[diagnostic.severity]++;
    if (diagnostic.isQuestion && this.questions.length < MAX_SHOWN) this.questions.push(diagnostic);
    if (++this.inFile[diagnostic.severity] <= this.mostShown) {
      const lines = diagnosticWithin(
        this.terminal.columnsOf('stderr') ?? Infinity,
        diagnostic,
      ).split('\n');
      // On a short terminal, a warning that quoted its line would push the card off the screen.
      const isBrief = diagnostic.severity === 'warning' && this.terminal.isShort;
      this.say(...(isBrief ? lines.toSpliced(1, 2) : lines));
    }
  }

  /** Says how many diagnostics were not shown, and starts counting again. */
  endFile(source: string): void {
    for (const severity of ['error', 'warning'] as const) {
      const hidden = this.inFile[severity] - this.mostShown;
      if (hidden > 0) this.note(source, `${count(hidden, `more ${severity}`)} not shown`);
    }
    this.inFile = { error: 0, warning: 0 };
  }

  note(source: string, text: string): void {
    this.say(`${source}: note: ${text}.`);
  }

  /** A file or folder could not be used. The run goes on. */
  fail(message: string): void {
    this.failures++;
    this.say(`bowl-card: ${message}.`);
  }

  summary({ files, games, scores, refused }: Intake): string {
    const scored = `${count(games, 'game')} scored (${count(scores, 'player-game')}), ${refused} refused`;
    return `${count(files, 'file')}: ${scored}, ${count(this.inRun.warning, 'warning')}, ${count(this.errors, 'error')}`;
  }

  /** Names what was left out on sure grounds, and then the files of a batch that were not scored whole. */
  closingNote({ leftOut, files }: Intake, isVerbose: boolean = false): void {
    const text = leftOut.notCounted.inWords(CLOSING_NOTE_LENGTH);
    const pointer = isVerbose ? '' : '. See "bowl-card check --verbose"';
    if (text !== undefined) this.note('bowl-card', `not counted: ${text}${pointer}`);
    const faulty = new Set(
      (['unread', 'refused', 'asked'] as const).flatMap((reason) => [...leftOut.of(reason).keys()]),
    );
    if (faulty.size === 0 || files < 2) return;
    const named = [...faulty].slice(0, MAX_SHOWN).map((file) => `"${file}"`);
    const more = faulty.size > named.length ? [`${faulty.size - named.length} more`] : [];
    this.say(`bowl-card: not scored, in whole or in part: ${listOf([...named, ...more])}.`);
  }

  /** A run over several files ends with its counts. */
  summarise(intake: Intake): void {
    this.closingNote(intake);
    if (intake.files > 1) this.say(this.summary(intake));
  }

  private say(...lines: string[]): void {
    this.beforeMessage();
    this.terminal.say(...lines);
  }
}
