// The input formats, written without any of src/.
import { BALL_HEADER, FRAME_HEADER } from './games.js';
import { naiveMarks } from './naive.js';

export const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const NAMES = ['Ann Lee', 'Zoë', '山田 太郎', "Seán O'Neil"];

const filled = (frame, index) => (index < 9 && frame.length === 1 ? [10, 0] : frame);
const lines = (card, lineOf) =>
  card.map((game, index) => `${lineOf(game, NAMES[index])}\n`).join('');

/** Each writes a card, which is a list of games, under the names in order. */
export const WRITERS = {
  class: (card) =>
    `${card.length}\n${lines(card, (_, name) => name)}${TEN.map((frame, at) => `${frame} ${card.flatMap((game) => filled(game[at], at)).join(' ')}\n`).join('')}`,
  'class in marks': (card) =>
    `${card.length}\n${lines(card, (_, name) => name)}${TEN.map((frame, at) => `${frame} ${card.flatMap((game) => [...naiveMarks(game[at])]).join(' ')}\n`).join('')}`,
  marks: (card) => lines(card, (game, name) => `${name}: ${game.map(naiveMarks).join(' ')}`),
  'marks with commas': (card) =>
    lines(card, (game, name) => [name, ...game.map(naiveMarks)].join(', ')),
  'marks with no separators': (card) =>
    lines(card, (game, name) => `${name} ${game.map(naiveMarks).join('')}`),
  'pin counts': (card) => lines(card, (game, name) => [name, ...game.flat()].join(',')),
  'csv by frame': (card) =>
    `${FRAME_HEADER}\n${lines(card, (game, name) => [name, ...game.map(naiveMarks)].join(','))}`,
  'csv by ball': (card) =>
    `${BALL_HEADER}\n${lines(card, (game, name) => [name, ...game.flatMap(filled)].join(','))}`,
  json: ([game]) => JSON.stringify({ name: NAMES[0], frames: game }, null, 1),
};
