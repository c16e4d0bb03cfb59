import { type Choices, mergeChoices } from '../../../common/answers.js';
import { naturalKey } from '../../../common/names.js';
import { count } from '../../../common/words.js';
import { ANSWERS_FILE, answersText, readAnswers, withPaths } from '../../../input/answers-file.js';
import { fateInFolder } from '../../../input/folders.js';
import { holdFile } from '../../../input/held-file.js';
import type { HeldTable } from '../../../input/held.js';
import type { RunOptions } from '../../../input/intake.js';
import { type HeldInput, HeldRun } from '../../../input/run.js';
import { roughText } from '../../../parse/bytes/decode.js';
import { declaredBy } from '../../../parse/settle/declared.js';
import { fileNameOf, originOf } from '../../../parse/settle/origin.js';
import type { ReasonCode } from '../../../parse/settle/reasons.js';
import type { Game } from '../../../score/game.js';
import { type Asked, type GivenFile, NO_HEADER } from '../protocol.js';

/** `share` is of the files, where there are several. */
type Progress = (text: string, share: number | undefined) => void;

const PROGRESS_EVERY_MS = 100;

/** Each file's path from the folder that was given, and its whole path. */
function pathsIn(files: readonly { path: string }[]): [saved: string, whole: string][] {
  return files.map(({ path }) => [path.replace(/^[^/]*\//, ''), path]);
}

/** As the command walks a folder. */
function inReadingOrder(files: readonly GivenFile[]): GivenFile[] {
  const keyOf = ({ path }: GivenFile): string => path.split('/').map(naturalKey).join('\0');
  return files.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** The given files, opened, to be read as the command would read them. */
export class Files {
  /** From an answers file, or else what is wrong with it. */
  saved: Choices | string | undefined;
  private readonly held: HeldInput[] = [];
  private readonly passedOver: [path: string, reason: ReasonCode][] = [];
  private saidAt: number = 0;

  private constructor(
    /** That of the first folder or file. */
    readonly name: string,
    private readonly progress: Progress,
  ) {}

  static async open({ files: given, byHeader }: Asked, progress: Progress): Promise<Files> {
    const inOrder = inReadingOrder(given).filter(({ path }) => fileNameOf(path) !== ANSWERS_FILE);
    const [first = '', inside] = inOrder[0]?.path.split('/') ?? [];
    const files = new Files(inside === undefined ? originOf(first).bowler : first, progress);
    const { encoding } = byHeader[NO_HEADER] ?? {};
    for (const { path, content } of inOrder) {
      const isNamed = fileNameOf(path) === path;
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
    const answers = given.find(
      ({ path }) => fileNameOf(path) === ANSWERS_FILE && path.split('/').length < 3,
    );
    const saved = answers && readAnswers(roughText(answers.content), answers.path);
    files.saved = typeof saved === 'object' ? withPaths(saved, pathsIn(inOrder)) : saved;
    return files;
  }

  get tables(): HeldTable[] {
    return this.held.flatMap(({ file }) => file.tables).filter(({ isReport }) => !isReport);
  }

  /** The answers file's choices, and these on top of them. */
  withSaved(choices: Choices): Choices {
    return mergeChoices(typeof this.saved === 'object' ? this.saved : {}, choices);
  }

  answersText(choices: Choices): string {
    return answersText(
      withPaths(
        choices,
        pathsIn(this.held).map(([saved, whole]) => [whole, saved]),
      ),
    );
  }

  runUnder(options: RunOptions, watch: (game: Game) => void): HeldRun {
    const { held } = this;
    let games = 0;
    return new HeldRun(options, held, this.passedOver, (game, at) => {
      watch(game);
      games++;
      this.say(
        () => `Reading ${held[at]?.path ?? ''}: ${count(games, 'game')} so far`,
        at > 0 ? at / held.length : undefined,
      );
    });
  }

  private say(text: () => string, share: number | undefined): void {
    if (Date.now() - this.saidAt < PROGRESS_EVERY_MS) return;
    this.saidAt = Date.now();
    this.progress(text(), share);
  }
}
