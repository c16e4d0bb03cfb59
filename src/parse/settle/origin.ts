import { type Occasion, occasionInPath } from '../time/occasion.js';

/** A file or a tab, and what its name says of its games. */
export interface Origin {
  readonly source: string;
  readonly occasion: Occasion;
  /** For games that name nobody. */
  readonly bowler: string;
}

/** Without its folder. */
export function fileNameOf(path: string): string {
  return path.replace(/^.*[/\\]/s, '');
}

/** Without its folder and extension. */
export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.\w+$/, '');
}

/** "Ann Lee 2025" and "Ann Lee 2026-27" are two seasons of one bowler. */
export function withoutYear(name: string): string {
  return name.replace(/(?<=\p{L})[ _-](19|20)\d\d(-(20)?\d\d)?$/u, '');
}

export function originOf(path: string): Origin {
  return { source: path, occasion: occasionInPath(path), bowler: withoutYear(stemOf(path)) };
}
