import type { Draft } from '../common/diagnostic.js';
import { isLikeTitle, isShapedLikeName } from '../parse/judge/labels.js';
import { isMonth } from '../parse/notation/dates.js';
import { type Declared, isAmong } from '../parse/settle/declared.js';
import { namedByPath } from '../parse/settle/source.js';
import type { Entry } from '../score/game.js';
import type { Scoring } from '../score/rules.js';

/** Notices a name in the standings that may be no one person's. */
export class Doubts {
  private bowler: string | undefined;
  /** The first file of each team that has games of its own. */
  private readonly teams: Map<string, string> = new Map();
  private source: string | undefined;
  /** For each name that is a file's, the first folder named like a person that had such a file. */
  private readonly folders: Map<string, string> = new Map();
  private readonly merged: Map<string, [string, Draft]> = new Map();

  watch(source: string, entries: readonly Entry[], file: string): void {
    for (const { name, team } of entries) {
      if (team !== name) this.bowler ??= name;
      else if (!this.teams.has(name)) this.teams.set(name, file);
    }
    if (source !== this.source && entries.length === 1) {
      this.watchFolder(source, entries[0]?.name, file);
    }
    this.source = source;
  }

  questions({ players }: Declared): [file: string, question: Draft][] {
    const { bowler, teams } = this;
    const names = [...teams.keys()].filter((name) => !isAmong(players, name));
    const file = teams.get(names[0] ?? '');
    if (bowler === undefined || file === undefined) return [...this.merged.values()];
    const question: Draft = {
      code: 'team-among-bowlers',
      message: `should the games of the team "${names[0] ?? ''}" be ranked among those of bowlers such as ${bowler}?`,
      hint: 'Keep the games of teams in a file of their own.',
      answers: [
        { label: 'leave the teams out', options: { notPlayers: names } },
        { label: 'rank them together', options: { players: names } },
      ],
    };
    return [...this.merged.values(), [file, question]];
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
    const message = `are the folders "${first}" and "${folder}" two bowlers? The games in both would go to "${name}"`;
    const hint = `If so, name each file for its bowler, or put "Bowler: ${folder}" at its top.`;
    this.merged.set(name, [
      file,
      { code: 'unknown-player', message, hint, proposes: 'they are one' },
    ]);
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
