import type { Draft } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import { headsNoGames, isLabel, playerInTitle } from '../guesses/labels.js';
import { placeIn } from '../notation/lines.js';
import type { Row } from '../notation/row.js';
import type { Source } from '../settle/source.js';
import type { Header } from './header.js';

const PLAY_OFF = /^(semi|quarter)?[ -]?(finals?)?$|^(play|roll)[ -]?offs?$|^extra( game)?$/i;

/** What the title above a table says of it. */
export class Titles {
  private latest: { readonly row: Row; readonly text: string } | undefined;
  /** The title of the first table that named no player, where it may have been a name. */
  private firstName: string | undefined;

  constructor(private readonly source: Source) {}

  read(row: Row): void {
    const text = tidyName(row.cells.join(' '));
    if (text !== '') this.latest = { row, text };
    const player = playerInTitle(text);
    if (player !== undefined) this.source.defaultPlayerName = player;
  }

  /** For a table that follows games, under a title such as "High games". */
  repeatWarning(): Draft | undefined {
    const { latest } = this;
    if (!latest || !headsNoGames(latest.text)) return undefined;
    const message = `the table under "${latest.text}" was taken for figures about the games above, and passed over`;
    return {
      code: 'passed-over',
      message,
      hint: 'If it holds other games, change its title. If not, move it to a file of its own.',
      place: placeIn(latest.row),
    };
  }

  /** Forgets the title. Warns of a column of games that is not read, and of a title that may be a player's name. */
  startTable(header: Header, row: Row): Draft[] {
    const { latest } = this;
    this.latest = undefined;
    const warnings: Draft[] = header.columns
      .filter(
        ({ role, heading }) =>
          role === 'unknown' &&
          heading !== '' &&
          PLAY_OFF.test(heading) &&
          header.all('game').length > 0,
      )
      .map(({ heading, index }, at) => ({
        code: 'passed-over',
        message: `the column "${heading}" may hold games, but it was not read`,
        hint: `Add --column "${heading}=Game ${header.all('game').length + at + 1}", or --column "${heading}=" to ignore it.`,
        place: row.placeOf(index),
      }));
    if (
      header.hasPlayer ||
      !latest ||
      /[\d:]|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\b/i.test(
        latest.text,
      ) ||
      isLabel(latest.text)
    ) {
      return warnings;
    }
    this.firstName ??= latest.text;
    if (this.firstName === latest.text) return warnings;
    const message = `the tables under "${this.firstName}" and "${latest.text}" were both given to "${this.source.defaultPlayerName}"`;
    const hint = `If these are names, write "Bowler: ${latest.text}". If not, put # in front of them.`;
    return [...warnings, { code: 'unknown-player', message, hint, place: placeIn(latest.row) }];
  }
}
