import { createRequire } from 'node:module';

// The build puts this file in the place of three packages, in the command only. Loading them takes
// longer than the rest of its start, and a card of plain names needs none of them.

type AnyFunction = (...values: unknown[]) => unknown;

function onFirstCall(name: string, exported: string): AnyFunction {
  let real: AnyFunction | undefined;
  return (...values) => {
    real ??= (createRequire(import.meta.url)(name) as Record<string, AnyFunction>)[exported];
    return real?.(...values);
  };
}

export const parse = onFirstCall('csv-parse/sync', 'parse');
export const stringify = onFirstCall('csv-stringify/sync', 'stringify');
export default onFirstCall('string-width', 'default');
