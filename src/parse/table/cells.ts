/** Calls `onCell` with the start of each cell. Returns whether a quoted cell is open at the end. */
export function scan(
  text: string,
  delimiter: string,
  isOpen: boolean,
  onCell?: (start: number) => void,
): boolean {
  let mayOpen = !isOpen;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    // A doubled quote closes the cell and opens it again.
    if (char === '"' && (isOpen || mayOpen)) [isOpen, mayOpen] = [!isOpen, true];
    else if (!isOpen && char === delimiter) {
      mayOpen = true;
      onCell?.(index + 1);
    } else if (char !== ' ') mayOpen = false;
  }
  return isOpen;
}

export function cellStarts(text: string, delimiter: string): number[] {
  const starts = [0];
  scan(text, delimiter, false, (start) => starts.push(start));
  return starts;
}

function unquoted(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"')
    ? cell.slice(1, -1).trim()
    : cell;
}

/** Twice as quick as `split` and `trim`, since few cells have anything to trim. */
function splitAndTrim(text: string, delimiter: number): string[] {
  const cells: string[] = [];
  let isPlain = true;
  for (let start = 0, end = 0; end <= text.length; end++) {
    const code = end < text.length ? text.charCodeAt(end) : delimiter;
    if (code !== delimiter) {
      isPlain &&= code > 32 && code < 127;
      continue;
    }
    const cell = text.slice(start, end);
    cells.push(isPlain ? cell : cell.trim());
    start = end + 1;
    isPlain = true;
  }
  return cells;
}

/** The trimmed cells, without quotes round them. Any other quote stays, for a parser to judge. */
export function plainCells(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return splitAndTrim(text, delimiter.charCodeAt(0));
  return cellStarts(text, delimiter).map((start, index, starts) =>
    unquoted(text.slice(start, (starts[index + 1] ?? text.length + 1) - 1).trim()),
  );
}
