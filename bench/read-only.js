// The floor for a folder of small files: a loop that only reads them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder)) readFileSync(join(folder, name), 'utf8');
