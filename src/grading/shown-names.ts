// How a card may show its players, short of their whole names.

const SHORTEST_CUT = 3;

/** Each name as the card has it, which may be cut short to fit a column: "Wend" for "Wendell Xu". */
export function namesAsShown(output: string, names: readonly string[]): string[] {
  const words = new Set(output.toLowerCase().match(/\p{L}+/gu));
  return names.map((name) => {
    const own = name.toLowerCase().match(/\p{L}+/gu) ?? [];
    if (own.some((word) => words.has(word))) return name;
    const [first = ''] = own;
    const starts = Array.from(first, (_, at) => first.slice(0, first.length - at));
    return starts.find((start) => start.length >= SHORTEST_CUT && words.has(start)) ?? name;
  });
}

/** With no names, "P2", "#2", a 2 before a row of ten figures, and "Player 1" after "Player 0" are all "Player 2". */
export function withPlayersNumbered(output: string): string {
  const label = /\b(?:player|bowler|p)\W{0,3}(\d)\b|#(\d)\b/gi;
  const row = /^\W*(\d)\b(?=(?:[^\d\n]+\d+){10,11}[^\d\n]*$)/gm;
  const pattern = output.search(label) < 0 ? row : label;
  const numberIn = (match: readonly (string | undefined)[]): number => Number(match[1] ?? match[2]);
  const first = Math.min(1, ...[...output.matchAll(pattern)].map(numberIn));
  return output.replace(pattern, (...match: string[]) => `Player ${numberIn(match) + 1 - first} `);
}
