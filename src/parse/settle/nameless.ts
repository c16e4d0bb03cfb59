import type { Draft } from '../../common/diagnostic.js';
import { nameKey } from '../../common/names.js';
import { capitalised } from '../../common/words.js';
import { isPersonsName } from '../notation/labels.js';
import { type Declared, isAmong } from './declared.js';

export interface Owner {
  readonly name: string;
  readonly question?: Draft | undefined;
}

/** "Ann Lee" at the top of ann.txt or Lee_A.txt is the same person. */
function shareAWord(title: string, fileName: string): boolean {
  const words = fileName.split(/[^\p{L}\p{M}]+/u).map(nameKey);
  return [title, ...title.split(' ')].some((word) => words.includes(nameKey(word)));
}

/** Games that name nobody take the name of their file. That is a guess if a title above them may be a bowler. */
export function ownerOfNameless(title: string, inFileName: string, declared: Declared): Owner {
  if (isAmong(declared.players, title)) return { name: title };
  if (!isPersonsName(capitalised(title)) || shareAWord(title, inFileName)) {
    return { name: inFileName };
  }
  const question: Draft = {
    code: 'unknown-player',
    message: `is "${title}" the bowler of the games below? If not, they take the file's name, "${inFileName}"`,
    hint: `If so, write "Bowler: ${title}". If not, put # in front of it.`,
    proposes: 'it is only a title',
    answers: [{ label: `"${title}" is the bowler`, options: { players: [title] } }],
    about: `${title} ${inFileName}`,
    cause: title,
  };
  return { name: inFileName, question };
}

/** With no names, games go to their team. That is a guess if it is the only team in a file named like a person. */
export function teamOrFile(team: string, inFileName: string, declared: Declared): Owner {
  if (isAmong(declared.players, inFileName)) return { name: inFileName };
  const isSure = !isPersonsName(inFileName) || shareAWord(team, inFileName);
  if (isSure || isAmong(declared.players, team)) return { name: team };
  const question: Draft = {
    code: 'unknown-player',
    message: `is "${inFileName}" the bowler of these games? If not, they go to the team "${team}"`,
    hint: `If so, write "Bowler: ${inFileName}" above the header.`,
    answers: [
      { label: `"${inFileName}" is the bowler`, options: { players: [inFileName] } },
      { label: "they are the team's", options: { players: [team] } },
    ],
    cause: inFileName,
  };
  return { name: team, question };
}
