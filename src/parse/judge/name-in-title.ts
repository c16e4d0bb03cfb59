import type { Draft } from '../../common/diagnostic.js';
import { nameKey, tidyName } from '../../common/names.js';
import { type Line, placeIn, withoutComment } from '../notation/lines.js';
import type { Source } from '../settle/source.js';
import { isPersonsName } from './labels.js';

// Games that name nobody take the file's name. That is a guess if a title above them may be a bowler.

/** Keeps the question that the title raises, for the first game that takes the file's name. */
export function noteNameInTitle(source: Source, line: Line): void {
  const name = tidyName(withoutComment(line.text)).replace(/[:,;\s]{1,80}$/, '');
  if (!isPersonsName(name) || source.isNotPlayer(name)) return;
  const standIn = source.named.player;
  if (source.isPlayer(name)) {
    source.defaultPlayerName = name;
    source.standInQuestion = undefined;
  } else if (!shareAWord(name, standIn)) source.standInQuestion = titleOrFile(name, standIn, line);
}

/** "Ann Lee" at the top of ann.txt or Lee_A.txt is the same person. */
function shareAWord(title: string, fileName: string): boolean {
  const words = fileName.split(/[^\p{L}\p{M}]+/u).map(nameKey);
  return [title, ...title.split(' ')].some((word) => words.includes(nameKey(word)));
}

function titleOrFile(name: string, standIn: string, line: Line): Draft {
  return {
    code: 'unknown-player',
    message: `is "${name}" the bowler of the games below? If not, they take the file's name, "${standIn}"`,
    hint: `If so, write "Bowler: ${name}". If not, put # in front of it.`,
    proposes: 'it is only a title',
    answers: [{ label: `"${name}" is the bowler`, options: { players: [name] } }],
    cause: name,
    place: placeIn(line),
  };
}
