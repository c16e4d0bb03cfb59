import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path inside the installed package.  */
export function packagePath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('bowl-card/package.json')), path);
}

export function packageText(path: string): string {
  return readFileSync(packagePath(path), 'utf8');
}

export function packageVersion(): string {
  return (JSON.parse(packageText('package.json')) as { version: string }).version;
}
