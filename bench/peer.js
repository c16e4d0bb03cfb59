// What a user would write without bowl-card: readline, the `bowling` package and csv-stringify.
// usage: node peer.js check|csv FILE
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import bowl from 'bowling';
import { stringify } from 'csv-stringify';

const [mode, file] = process.argv.slice(2);
const csv = stringify();
csv.pipe(process.stdout);

function marksOf([first, second, third]) {
  const fresh = (pins) => (pins === 10 ? 'X' : String(pins));
  const after = (before, pins) => (before + pins === 10 ? '/' : String(pins));
  if (second === undefined) return fresh(first);
  const two = fresh(first) + (first === 10 ? fresh(second) : after(first, second));
  if (third === undefined) return two;
  return two + (first === 10 && second < 10 ? after(second, third) : fresh(third));
}

let players = [];
let namesToCome = 0;
let games = 0;
let scored = 0;
for await (const line of createInterface({ input: createReadStream(file) })) {
  if (namesToCome > 0) {
    players.push({ name: line, frames: [] });
    namesToCome--;
    continue;
  }
  const [frame, ...balls] = line.trim().split(/\s+/).map(Number);
  if (balls.length === 0) {
    [players, namesToCome] = [[], frame];
    games++;
    continue;
  }
  for (const { frames } of players) {
    const thrown = balls.splice(0, frame === 10 && balls[0] + balls[1] >= 10 ? 3 : 2);
    frames.push(frame < 10 && thrown[0] === 10 ? [10] : thrown);
  }
  if (frame < 10) continue;
  for (const { name, frames } of players) {
    const totals = bowl(frames.map(marksOf)).map(({ cumulative }) => cumulative);
    scored++;
    if (mode !== 'csv') continue;
    const boxes = [...frames.flatMap(([first, second]) => [first, second]), frames[9][2]];
    const row = [file, games, '', name, ...boxes, ...totals, totals[9], 'complete'];
    if (!csv.write(row)) await once(csv, 'drain');
  }
}
csv.end();
if (mode === 'check') console.log(scored);
