import { mergeChoices, singly } from '../../../common/answers.js';
import type { Diagnostic } from '../../../common/diagnostic.js';
import { asSentence, capitalised } from '../../../common/words.js';
import { type Asked, type InForce, questionKey } from '../protocol.js';

/** The remembered choices that answer these questions, and are not in force yet. */
export function recalledFor(
  diagnostics: readonly Diagnostic[],
  { remembered, inForce }: Asked,
): InForce[] {
  const used = new Set(
    inForce.flatMap(({ choices }) => singly(choices).map((one) => JSON.stringify(one))),
  );
  const known = new Set(
    remembered.map(({ question = '', choice }) => question + JSON.stringify(choice)),
  );
  return diagnostics.flatMap((found) =>
    (found.answers ?? []).flatMap(({ label, options }) => {
      const own = singly(options).filter((one) => {
        const choice = JSON.stringify(one);
        return !used.has(choice) && (known.has(choice) || known.has(questionKey(found) + choice));
      });
      const words = `${asSentence(capitalised(found.message))} ${capitalised(label)}.`;
      return own.length > 0 ? { words, choices: own.reduce(mergeChoices) } : [];
    }),
  );
}
