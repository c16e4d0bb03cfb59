import type { Draft } from '../common/diagnostic.js';
import { isLikeTitle, isShapedLikeName } from '../parse/guesses/labels.js';
import { isMonth } from '../parse/notation/dates.js';
import { namedByPath } from '../parse/settle/source.js';
import type { Entry } from '../score/game.js';
import type { Scoring } from '../score/rules.js';

/** Notices a name in the standings that may be no one person's. */
export class Doubts {
  private bowler: string | undefined;
  private team: readonly [name: string, file: string] | undefined;
  private source: string | undefined;
  /** For each name that is a file's, the first folder named like a person that had such a file. */
  private readonly folders: Map<string, string> = new Map();
  private readonly merged: Map<string, [string, Draft]> = new Map();

  watch(source: string, entries: readonly Entry[], file: string): void {
    for (const { name, team } of entries) {
      if (team === name) this.team ??= [name, file];
      else this.bowler ??= name;
    }
    if (source !== this.source && entries.length === 1) {
      this.watchFolder(source, entries[0]?.name, file);
    }
    this.source = source;
  }

  warnings(): [file: string, warning: Draft][] {
    const { bowler, team } = this;
    if (bowler === undefined || !team) return [...this.merged.values()];
    const message = `the team "${team[0]}" has games of its own, and is ranked among bowlers such as ${bowler}`;
    const hint = 'Keep the games of teams in a file of their own.';
    return [...this.merged.values(), [team[1], { code: 'team-among-bowlers', message, hint }]];
  }

  /** "Ann/scores.csv" and "Bo/scores.csv". */
  private watchFolder(source: string, name: string | undefined, file: string): void {
    const folder = source.split(/[/\\]/).at(-2) ?? '';
    const isPerson = isShapedLikeName(folder) && !isLikeTitle(folder) && !isMonth(folder);
    if (
      name === undefined ||
      !isPerson ||
      !isLikeTitle(name) ||
      name !== namedByPath(source).player
    ) {
      return;
    }
    const first = this.folders.get(name) ?? folder;
    this.folders.set(name, first);
    if (first === folder || this.merged.has(name)) return;
    const message = `the games in the folders "${first}" and "${folder}" were both given to "${name}"`;
    const hint = `If these are people, name each file for its bowler, or put "Bowler: ${folder}" at its top.`;
    this.merged.set(name, [file, { code: 'unknown-player', message, hint }]);
  }
}

/** `scorings` has the first file of each. */
export function mixedScorings(scorings: ReadonlyMap<Scoring, string>): [string, Draft][] {
  const [first, ...others] = scorings;
  return others.map(([{ name }, file]) => [
    file,
    {
      code: 'mixed-scoring',
      message: `these ${name} games are averaged with the ${first?.[0].name ?? ''} games of ${first?.[1] ?? ''}`,
      hint: 'Their scores do not compare. Work out the standings of each scoring from its own files.',
    },
  ]);
}
