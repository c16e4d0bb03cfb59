import type { Intake } from '../input/intake.js';
import type { Pieces } from '../render/report.js';

/** What came of a job. The commands and the web page both show this. */
export interface Made {
  readonly intake: Intake;
  /** The report, unless it was written as the games came. */
  readonly pieces?: Pieces;
  /** Why there is none, where the messages above explain it. */
  readonly withheld?: string;
  /** Why there is none, where what was asked for cannot be made. */
  readonly failure?: string;
  readonly notes?: readonly string[];
}
