import type { Declared } from '../parse/settle/declared.js';
import type { InputFormat } from './format.js';

/** How one file is read. */
export interface FileOptions extends Declared {
  readonly source: string;
  readonly from?: InputFormat | undefined;
  /** Whether it was only found in a folder, where an export may lie beside its originals. */
  readonly isInFolder?: boolean;
}
