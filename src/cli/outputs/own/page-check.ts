import { createHash } from 'node:crypto';

const CHECK = /^<!-- bowl-card check (\w+) -->$/;

/** A page's last line, the figure in its check line if it has one, and the figure that the rest gives. */
function survey(lines: Iterable<string>): { last: string; stated?: string; worked: string } {
  const hash = createHash('sha256');
  let last = '';
  let stated: string | undefined;
  for (const line of lines) {
    const check = CHECK.exec(line)?.[1];
    if (check) stated = check;
    else if (line !== '') hash.update(`${(last = line)}\n`);
  }
  return { last, ...(stated && { stated }), worked: hash.digest('hex').slice(0, 12) };
}

/** Ends a page that is written to a file, to show later whether anyone has edited it. */
export function checkLineOf(lines: Iterable<string>): string {
  return `<!-- bowl-card check ${survey(lines).worked} -->\n`;
}

/** A page that came down a pipe, or from the web page, has no check line. */
export function isPageIntact(lines: Iterable<string>): boolean {
  const { last, stated, worked } = survey(lines);
  return last === '</html>' && (stated ?? worked) === worked;
}
