import { type Diagnostic, type Draft, KINDS, toDiagnostic } from '../../common/diagnostic.js';
import type { Sink } from './source.js';

/** A file with more errors than this, and no game, is something else. */
const MOST_ERRORS = 20;
/** So many diagnostics are held while a first game is waited for. */
const MOST_HELD = 1000;

/**
 * Holds back the diagnostics of a file or tab until its first game. If none comes, a flood of errors
 * becomes one. `file` is the whole file, whose tabs share that error.
 */
export function sparingErrors(sink: Sink, file: string): { sink: Sink; end: () => void } {
  let held: Diagnostic[] | undefined = [];
  let isMuted = false;
  const release = (hasGame: boolean): void => {
    const errors = held?.filter(({ code }) => KINDS[code] === 'error') ?? [];
    const [first] = errors;
    isMuted ||= !hasGame && errors.length > MOST_ERRORS;
    if (first && isMuted) {
      const draft: Draft = {
        code: 'not-understood',
        message: `this is not laid out as bowl-card took it to be: no game could be read, and the first of many errors is that ${first.message}`,
        hint: 'Head its columns as in "Player,Date,Score", or move it away from the games. "bowl-card check --verbose" shows how it was read.',
        cause: file,
        ...(first.place && { place: first.place }),
      };
      sink.diagnostic(toDiagnostic(draft, first.source, false));
    } else {
      // Where no line is a game, one question covers all that may be.
      const [, ...strays] = hasGame
        ? []
        : (held ?? []).filter(({ code }) => code === 'passed-over');
      for (const found of held ?? []) if (!strays.includes(found)) sink.diagnostic(found);
    }
    held = undefined;
  };
  return {
    sink: {
      ...sink,
      game(game, whose) {
        if (held) release(true);
        sink.game(game, whose);
      },
      diagnostic(found) {
        if (held && held.push(found) >= MOST_HELD) release(false);
        else if (!held && !isMuted) sink.diagnostic(found);
      },
    },
    end: () => release(false),
  };
}
