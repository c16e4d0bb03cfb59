/** The items with each key, in the order that the keys first come. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The distinct values, the most frequent first. A tie keeps their order. */
export function byFrequency<Value>(values: readonly Value[]): Value[] {
  return [...groupBy(values, (value) => value)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([value]) => value);
}

export function sumOf(figures: readonly (number | undefined)[]): number {
  return figures.reduce<number>((sum, figure) => sum + (figure ?? 0), 0);
}

/** Whether at least half of the items pass, and there is one. */
export function mostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.length > 0 && items.filter(test).length * 2 >= items.length;
}

export function highest(figures: readonly (number | undefined)[]): number | undefined {
  const known = figures.filter((figure) => figure !== undefined);
  return known.length === 0 ? undefined : known.reduce((a, b) => Math.max(a, b));
}
