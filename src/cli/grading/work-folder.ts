import { chmodSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from '../failure.js';
import { withCleanUp } from '../signals.js';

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

/** Does the work in a new temporary folder, or a hidden one `inside` a student's, and then removes it. */
export function inWorkFolder<Result>(
  work: (folder: string) => Promise<Result>,
  inside?: string,
): Promise<Result> {
  const prefix = inside ? join(inside, '.bowl-card-') : join(tmpdir(), 'bowl-card-');
  const folder = attempt(`make a folder in "${inside ?? tmpdir()}"`, () =>
    realpathSync.native(mkdtempSync(prefix)),
  );
  return withCleanUp(
    () => removeWork(folder),
    () => work(folder),
  );
}
