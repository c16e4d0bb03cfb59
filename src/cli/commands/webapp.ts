import { readdirSync } from 'node:fs';
import { appPage } from '../../render/html/app.js';
import { type Command, outputOptions, requirePage } from '../arguments/options.js';
import { EXIT, Failure } from '../failure.js';
import { withOutput } from '../outputs/output.js';
import type { Target } from '../outputs/protect.js';
import { packagePath, packageText } from '../package-files.js';

function sampleFolder(name: string): Record<string, string> {
  const paths = readdirSync(packagePath(`data/${name}`))
    .sort()
    .map((file) => `${name}/${file}`);
  return Object.fromEntries(paths.map((path) => [path, packageText(`data/${path}`)]));
}

export const webapp: Command = {
  name: 'webapp',
  operands: '-o bowl-card.html',
  summary: 'Write a page that does these jobs with no terminal',
  options: outputOptions('Write the page to this file'),
  usual: ['output'],
  examples: [['-o bowl-card.html', 'A page to send to a secretary, or to put on any static host']],

  async run(names, options: Target, terminal) {
    if (names.length > 0) {
      throw new Failure(
        'webapp takes no files: give them to the page. Write it with: bowl-card webapp -o bowl-card.html',
      );
    }
    requirePage(options.output, terminal, 'webapp -o bowl-card.html');
    const page = appPage({
      styles: packageText('dist/app.css'),
      script: packageText('dist/app.js'),
      worker: packageText('dist/worker.js'),
      samples: {
        league: sampleFolder('league'),
        season: sampleFolder('season'),
        game: { 'data1.txt': packageText('data/data1.txt') },
      },
    });
    return withOutput(terminal, options, undefined, (output) => {
      output.write(page);
      return Promise.resolve(EXIT.ok);
    });
  },
};
