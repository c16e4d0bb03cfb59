import { scoreLeague } from '../../src/index.js';

/** The diagnostics of a league as it is typed, and its sheet once each question has its first answer. */
export async function answered(files, options = {}) {
  const asTyped = await scoreLeague(files, options);
  const answers = asTyped.diagnostics.flatMap(({ isQuestion, answers }) =>
    isQuestion ? answers.slice(0, 1) : [],
  );
  if (answers.length === 0) return asTyped;
  if (asTyped.sheet) throw new Error('a sheet was made while a question was open');
  const accept = [options, ...answers.map((one) => one.options)].flatMap((one) => one.accept ?? []);
  const given = Object.assign({}, options, ...answers.map((answer) => answer.options), { accept });
  return { ...asTyped, sheet: (await scoreLeague(files, given)).sheet };
}
