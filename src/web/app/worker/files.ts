import type { Diagnostic } from '../../../common/diagnostic.js';
import type { LeftOut } from '../../../common/left-out.js';
import { naturalKey } from '../../../common/names.js';
import { count } from '../../../common/words.js';
import { fateInFolder } from '../../../input/folders.js';
import { holdFile } from '../../../input/held-file.js';
import type { HeldFile, HeldTable } from '../../../input/held.js';
import { Intake, type Job, type RunOptions } from '../../../input/intake.js';
import type { ReasonCode } from '../../../parse/settle/reasons.js';
import { declaredBy } from '../../../parse/settle/declared.js';
import { originOf } from '../../../parse/settle/origin.js';
import type { Sink } from '../../../parse/settle/sink.js';
import { type Asked, type GivenFile, NO_HEADER } from '../protocol.js';

/** `share` is of the files, where there are several. */
type Progress = (text: string, share: number | undefined) => void;

interface Held {
  readonly path: string;
  readonly isNamed: boolean;
  readonly file: HeldFile;
}

/** What came of reading the files for one job. */
export interface Reading {
  readonly intake: Intake;
  readonly diagnostics: Diagnostic[];
}

const PROGRESS_EVERY_MS = 100;

function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** As the command walks a folder. */
function inReadingOrder(files: readonly GivenFile[]): GivenFile[] {
  const keyOf = ({ path }: GivenFile): string => path.split('/').map(naturalKey).join('\0');
  return files.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** The given files, opened, to be read as the command would read them. */
export class Files {
  private readonly held: Held[] = [];
  private readonly passedOver: [path: string, reason: ReasonCode][] = [];
  private saidAt: number = 0;

  private constructor(
    /** That of the first folder or file. */
    readonly name: string,
    private readonly progress: Progress,
  ) {}

  static async open({ files: given, byHeader }: Asked, progress: Progress): Promise<Files> {
    const inOrder = inReadingOrder(given);
    const [first = '', inside] = inOrder[0]?.path.split('/') ?? [];
    const files = new Files(inside === undefined ? originOf(first).bowler : first, progress);
    const { encoding } = byHeader[NO_HEADER] ?? {};
    for (const { path, content } of inOrder) {
      const isNamed = nameIn(path) === path;
      const fate = isNamed ? 'read' : fateInFolder(path);
      if (fate === 'read') {
        files.say(() => `Opening ${path}`, undefined);
        files.held.push({
          path,
          isNamed,
          file: await holdFile(content, {
            ...declaredBy({ encoding }),
            source: path,
            isInFolder: !isNamed,
          }),
        });
      } else files.passedOver.push([path, fate]);
    }
    return files;
  }

  get tables(): HeldTable[] {
    return this.held.flatMap(({ file }) => file.tables).filter(({ isReport }) => !isReport);
  }

  /** A league takes its own tables first. */
  read(
    options: RunOptions,
    job: Job,
    leftOut?: LeftOut,
    take?: (file: HeldFile) => HeldTable[],
  ): Reading {
    const diagnostics: Diagnostic[] = [];
    const intake = new Intake(
      options,
      job,
      { diagnostic: (found) => diagnostics.push(found) },
      leftOut,
    );
    const taken = this.held.map(({ file }) => take?.(file));
    for (const [path, reason] of this.passedOver) intake.passOver(path, reason);
    this.held.forEach(({ path, isNamed, file }, at) => {
      if (intake.isLeftOut(path)) return;
      const inlet = intake.open(path, isNamed);
      const game: Sink['game'] = (...scored) => {
        inlet.sink.game(...scored);
        this.say(
          () => `Reading ${path}: ${count(intake.games, 'game')} so far`,
          at > 0 ? at / this.held.length : undefined,
        );
      };
      file.readGames({ ...inlet.sink, game }, intake.optionsFor(path, isNamed), taken[at]);
      inlet.end(false);
    });
    intake.end();
    return { intake, diagnostics };
  }

  private say(text: () => string, share: number | undefined): void {
    if (Date.now() - this.saidAt < PROGRESS_EVERY_MS) return;
    this.saidAt = Date.now();
    this.progress(text(), share);
  }
}
