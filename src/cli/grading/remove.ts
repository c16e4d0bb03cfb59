import { chmodSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

function unlock(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) unlock(join(path, name));
}

/** Removes what a program has worked in, even where it took away the permissions. */
export function removeWork(path: string): void {
  try {
    unlock(path);
    rmSync(path, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // What is still in use is left to the system, so that the others are still graded.
  }
}
