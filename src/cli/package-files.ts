import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package. The built code is in dist/. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function packageText(path: string): string {
  return readFileSync(packagePath(path), 'utf8');
}

export function packageVersion(): string {
  return (JSON.parse(packageText('package.json')) as { version: string }).version;
}
