const MOST_REMEMBERED = 5000;
const LONGEST_REMEMBERED = 100;

/** Works each text out once. A file has few names and few ways to spell a frame, each met many times. */
export function remembering<Value>(workOut: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  let [hits, resting] = [0, 0];
  return (text) => {
    if (text.length > LONGEST_REMEMBERED || (resting > 0 && resting--)) return workOut(text);
    const known = values.get(text);
    if (known !== undefined) {
      hits++;
      return known;
    }
    if (values.size === MOST_REMEMBERED) {
      // Where texts do not repeat, remembering them only costs time.
      [hits, resting] = [0, hits < MOST_REMEMBERED ? 20 * MOST_REMEMBERED : 0];
      values.clear();
    }
    // A copy, since a slice would keep the whole piece of the file that it was cut from.
    const copy = ` ${text}`.slice(1);
    const value = workOut(copy);
    values.set(copy, value);
    return value;
  };
}

/** Works each object out once, for as long as it lives. */
export function onceFor<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, workOut(key));
    return values.get(key) as Value;
  };
}
