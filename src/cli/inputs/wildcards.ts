import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import picomatch from 'picomatch';
import { inNaturalOrder, isHidden } from '../../input/folders.js';
import { namesIn } from './locate.js';

const IS_WINDOWS = process.platform === 'win32';

/** Only `*` and `?` are special, and within one folder, so `**` searches no deeper than `*`. */
function matcherFor(part: string): (name: string) => boolean {
  return picomatch(part.replace(/[!()+@[\\\]{|}]/g, '\\$&'), { nocase: IS_WINDOWS });
}

/** Windows' shells pass `*` and `?` on. A name that is a file, or that matches none, stays. */
export function expandWildcards(name: string): string[] {
  if (!/[*?]/.test(name) || existsSync(name)) return [name];
  const { root } = parse(name);
  let paths = [root];
  for (const part of name.slice(root.length).split(IS_WINDOWS ? /[/\\]/ : '/')) {
    paths = paths.flatMap((folder) => {
      if (!/[*?]/.test(part)) return [join(folder, part || '/')];
      const fits = matcherFor(part);
      const found = namesIn(folder || '.').filter((entry) => !isHidden(entry) && fits(entry));
      return inNaturalOrder(found.map((entry) => ({ name: join(folder, entry) }))).map(
        (entry) => entry.name,
      );
    });
  }
  const matches = paths.filter((path) => existsSync(path));
  return matches.length > 0 ? matches : [name];
}
