import { printable } from '../../common/terminal-text.js';
import { EXIT, QuietFailure } from '../failure.js';
import type { Terminal } from '../terminal.js';
import { completions } from './locate.js';

/** An endless pipe of bad names must not be asked for ever. */
const MAX_PIPED_ANSWERS = 100;

export interface Asker {
  /** Undefined at the end of input. */
  ask(question: string): Promise<string | undefined>;
  close(): void;
}

export function pipeAsker({ io, input }: Terminal): Asker {
  let asked = 0;
  return {
    async ask(question) {
      if (asked++ === MAX_PIPED_ANSWERS) return undefined;
      io.stderr.write(question);
      return input.readLine().finally(() => io.stderr.write('\n'));
    },
    close: () => undefined,
  };
}

export async function terminalAsker({ io }: Terminal): Promise<Asker> {
  const { createInterface } = await import('node:readline');
  const completer = (line: string): [string[], string] => {
    const typed = line.replace(/^['"]/, '');
    return [completions(typed).map(printable), typed];
  };
  const editor = createInterface({ input: io.stdin, output: io.stderr, completer });
  // `question()` would lose lines that were typed ahead, and end silently at Ctrl-D.
  const lines = editor[Symbol.asyncIterator]();
  let isInterrupted = false;
  editor.on('SIGINT', () => {
    isInterrupted = true;
    editor.close();
  });
  return {
    async ask(question) {
      editor.setPrompt(question);
      editor.prompt();
      const line = await lines.next();
      if (line.done) io.stderr.write('\n');
      if (isInterrupted) throw new QuietFailure(EXIT.interrupted);
      return line.done ? undefined : line.value;
    },
    close: () => editor.close(),
  };
}
