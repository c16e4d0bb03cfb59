import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { inNaturalOrder } from './inputs.js';
import { namesIn } from './locate.js';

const IS_WINDOWS = process.platform === 'win32';

/** Whether the name fits the pattern. Each piece between stars takes its first match, so that many stars cannot make it slow. */
function fits(pattern: string, name: string): boolean {
  const pieces = pattern
    .split(/\*+/)
    .map((piece) => piece.replace(/[$(-+.[-^{-}]/g, '\\$&').replaceAll('?', '.'));
  const middle = pieces.slice(1, -1).map((piece, index) => `(?=(.*?${piece}))\\${index + 1}`);
  const end = pieces.length > 1 ? `.*${pieces.at(-1) ?? ''}` : '';
  const whole = `^${pieces[0] ?? ''}${middle.join('')}${end}$`;
  return new RegExp(whole, IS_WINDOWS ? 'isu' : 'su').test(name);
}

/** Windows' shells pass `*` and `?` on. A name that is a file, or that matches none, stays. */
export function expandWildcards(name: string): string[] {
  if (!/[*?]/.test(name) || existsSync(name)) return [name];
  const { root } = parse(name);
  let paths = [root];
  for (const part of name.slice(root.length).split(IS_WINDOWS ? /[/\\]/ : '/')) {
    paths = paths.flatMap((folder) => {
      if (!/[*?]/.test(part)) return [join(folder, part || '/')];
      const found = namesIn(folder || '.').filter((entry) => fits(part, entry));
      return inNaturalOrder(found.map((entry) => ({ name: join(folder, entry) }))).map(
        (entry) => entry.name,
      );
    });
  }
  const matches = paths.filter((path) => existsSync(path));
  return matches.length > 0 ? matches : [name];
}
