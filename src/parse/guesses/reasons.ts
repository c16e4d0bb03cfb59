import type { ColumnChoices, Draft, Place } from '../../common/diagnostic.js';
import type { Uncounted } from '../../common/not-counted.js';
import { byColumns, byPlayer, columnFlags } from '../../common/remedies.js';

/** What is left out. */
export interface Subject extends Pick<Uncounted, 'kind' | 'name'> {
  readonly place?: Place;
  /** What would overrule a guess about it. */
  readonly columns?: ColumnChoices;
}

type Reason = { readonly because: string } & (
  | {
      /** Its figures were checked against the games, or a message has covered them. */
      readonly level: 'told';
    }
  | {
      /** The grounds are sure, and the closing note names it. */
      readonly level: 'note';
      readonly nameSaysWhy?: true;
    }
  | { readonly level: 'warning'; readonly warning: (subject: Subject) => Omit<Draft, 'place'> }
);

/** Every reason to leave out a figure that could be a score. docs/guessing.md lists them. */
export const REASONS = {
  'running-totals': { level: 'told', because: 'running totals, which were checked' },
  merged: { level: 'told', because: 'merged with the row above' },
  'like-those-above': { level: 'told', because: 'more of what was left out above' },

  label: { level: 'note', because: 'labelled as a summary', nameSaysWhy: true },
  sum: { level: 'note', because: 'the sum of the rows above' },
  'figure-of-rows': { level: 'note', because: 'worked out from the rows above' },
  counts: { level: 'note', because: 'counts, not games' },
  'with-handicap': { level: 'note', because: 'the game above, with handicap' },
  'repeats-totals': { level: 'note', because: 'totals that the games above make' },
  'not-bowled': { level: 'note', because: 'not bowled' },
  title: { level: 'note', because: 'a title' },
  remark: { level: 'note', because: 'a figure in its remark' },
  'hash-row': { level: 'note', because: 'a comment' },
  'other-figures': { level: 'note', because: 'figures other than games', nameSaysWhy: true },
  'season-figures': { level: 'note', because: 'a row for each player or team, not for each game' },
  'named-aside': { level: 'note', because: 'named as something other than games' },
  'no-games': { level: 'note', because: 'no game was found' },
  hidden: { level: 'note', because: 'hidden' },
  'own-report': { level: 'note', because: 'written by bowl-card' },
  'for-league': { level: 'note', because: 'only a league uses these' },
  'saved-as-csv': { level: 'note', because: 'CSV that seems to be saved from it is read instead' },
  'other-workbook': { level: 'note', because: 'save it as .xlsx to have it read' },

  'stray-line': {
    level: 'warning',
    because: 'like a score, but not like the games round it',
    warning: () => ({
      code: 'passed-over',
      message: "this may be someone's score, but it is no game, so it was passed over",
      hint: 'Write it as the other games are written, or put # in front of a title.',
    }),
  },
  nameless: {
    level: 'warning',
    because: 'a row with no name, among rows that have one',
    warning: () => ({
      code: 'nameless-row',
      message: 'this row has no player, so it was taken for a summary and not scored',
      hint: 'Fill in the name, or write Total there.',
    }),
  },
  'ends-in-total': {
    level: 'warning',
    because: 'a name that ends in Total, with figures that sum up nothing',
    warning: ({ name }) => ({
      code: 'possible-summary',
      message: `"${name}" may be a player or a summary; it was not scored`,
      ...byPlayer(name, (how) => `If it is a player, ${how}. Label a summary "Total" alone.`),
    }),
  },
  'may-be-absent': {
    level: 'warning',
    because: 'a lone letter under Status, or a note that starts with absent or blind',
    warning: ({ name, columns = [] }) => ({
      code: 'assumed-absent',
      message: `this was taken to mean that ${name} did not bowl, so the score was not counted, here or in rows like it`,
      ...byColumns(
        columns,
        `If so, write the whole word alone, such as absent or vacant. If not, add ${columnFlags(columns)}.`,
        'If so, write the whole word alone, such as absent or vacant. If not, ignore the column.',
      ),
    }),
  },
  'like-games': {
    level: 'warning',
    because: 'an unknown column that looks like the games beside it',
    warning: ({ name, columns = [] }) => ({
      code: 'passed-over',
      message: `the column "${name}" may hold games, but it was not read`,
      ...(columns.length > 0
        ? byColumns(
            columns,
            `Add ${columnFlags(columns)}, or ${columnFlags([[name, '']])} to ignore it.`,
          )
        : byColumns(
            [[name, '']],
            `Head it as the other games are headed, or add ${columnFlags([[name, '']])} to ignore it.`,
            'Head it as the other games are headed, or ignore it.',
          )),
    }),
  },
  'table-aside': {
    level: 'warning',
    because: 'a later table under a title such as "High games"',
    warning: ({ name }) => ({
      code: 'passed-over',
      message: `the table under "${name}" was taken for figures about the games above, and passed over`,
      ...byPlayer(
        name,
        (how) =>
          `If it holds other games, change its title or ${how}. If not, move it to a file of its own.`,
      ),
    }),
  },
} as const satisfies Record<string, Reason>;

export type ReasonCode = keyof typeof REASONS;
