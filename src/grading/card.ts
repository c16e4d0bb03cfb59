import { sumOf } from '../common/groups.js';
import { onceFor } from '../common/remember.js';
import { type Frames, FRAMES, PINS } from '../score/rules.js';
import { type Case, type CasePlayer, finalOf, rightTotals } from './cases.js';
import { laterTotals, likeliestTotals, shows, stepsOf } from './find-scores.js';
import { compare, type Flaw } from './flaws.js';
import { MISTAKES, totalsWith } from './mistakes.js';
import { ARRANGEMENTS, hasEvery, type Share, sharesOf } from './parts.js';
import { namesAsShown } from './shown-names.js';
import { flawInWinner } from './winner.js';

// Judges a printed score card. Its balls are not checked.

/** What was found in one player's part. `shown` is the ten totals there, whoever's they are. */
interface Finding {
  readonly player: CasePlayer;
  readonly flaw?: Flaw | undefined;
  readonly shown?: readonly number[] | undefined;
}

const mistakenTotals = onceFor((frames: Frames) =>
  MISTAKES.map((mistake) => totalsWith(frames, mistake)),
);

/** What else is wrong where the running totals are right: a later card, or the figure labelled as the total. */
function flawBeside(
  share: Share,
  player: CasePlayer,
  card: Case,
  printed: string,
): Flaw | undefined {
  const { name, frames } = player;
  const expected = rightTotals(frames);
  const later = laterTotals(share, expected, frames);
  if (later) {
    return {
      kind: 'later-card',
      reason: `${name}'s right totals are followed by ${later.join(' ')}`,
      player,
      printed,
    };
  }
  const claim = share.claims.at(-1);
  // A "total" may also be the team's or, where every frame has one, the tenth's own score.
  const fair = [
    finalOf(player),
    sumOf(card.players.map(finalOf)),
    share.claims.length > 2 && stepsOf(expected).at(-1),
  ];
  if (
    claim === undefined ||
    fair.includes(claim) ||
    share.claims.slice(-2).includes(finalOf(player))
  ) {
    return undefined;
  }
  return {
    kind: 'wrong-total',
    reason: `${name}'s total is ${finalOf(player)}, and is given as ${claim}`,
    player,
    printed,
  };
}

function findingIn(share: Share, player: CasePlayer, card: Case, printed: string): Finding {
  const { name, frames } = player;
  const part = share.rows;
  const expected = rightTotals(frames);
  const owner = card.players.find((other) => {
    const theirs = rightTotals(other.frames);
    // A gutter game's totals are all 0, so they may match a row of balls by chance.
    return (
      theirs.some(Boolean) &&
      String(theirs) !== String(expected) &&
      shows(part, theirs, other.frames)
    );
  });
  if (owner) {
    const reason = `${owner.name}'s scores are shown as ${name}'s`;
    return {
      player,
      flaw: { kind: 'wrong-player', reason, player, printed },
      shown: rightTotals(owner.frames),
    };
  }
  if (shows(part, expected, frames)) {
    return { player, flaw: flawBeside(share, player, card, printed), shown: expected };
  }
  const beforeTenth = expected.slice(0, -1);
  const actual =
    [...mistakenTotals(frames), stepsOf(expected), ...runningOn(card, player)].find((totals) =>
      shows(part, totals, frames),
    ) ??
    likeliestTotals(part, expected, frames) ??
    (shows(part, beforeTenth, frames) ? beforeTenth : undefined);
  const wrong = actual && compare(player, actual);
  if (wrong) return { player, flaw: wrong, shown: actual };
  const large = new Set(part.flat().filter((figure) => figure > PINS));
  const flaw: Flaw =
    large.has(finalOf(player)) &&
    large.size <= FRAMES + 1 &&
    new Set(expected.filter((total) => large.has(total))).size < FRAMES / 2
      ? { kind: 'final-score', reason: `only a final score was found for ${name}`, player, printed }
      : { kind: 'no-scores', reason: `no scores found for ${name}`, player, printed };
  return { player, flaw };
}

/**
 * The totals that this player gets if a program keeps one sum for all players, adding player by
 * player or frame by frame.
 */
function runningOn({ players }: Case, player: CasePlayer): number[][] {
  const all = players.map(({ frames }) => rightTotals(frames));
  const at = players.indexOf(player);
  const before = sumOf(players.slice(0, at).map(finalOf));
  const own = all[at] ?? [];
  return [
    own.map((total) => total + before),
    own.map((_, frame) =>
      sumOf(all.map((totals, other) => totals[other <= at ? frame : frame - 1])),
    ),
  ];
}

/** Tries each arrangement of names and figures, and takes the one under which most frames are right. */
function findingsIn(card: Case, output: string): Finding[] {
  const names = namesAsShown(
    output,
    card.players.map(({ name }) => name),
  );
  const sense = ({ flaw, shown }: Finding): number =>
    !flaw
      ? 2 * FRAMES
      : flaw.actual
        ? (flaw.frame ?? 0)
        : flaw.kind === 'wrong-player' || !shown
          ? 0
          : 2 * FRAMES;
  let best = { findings: [] as Finding[], sense: -1 };
  for (const arrangement of ARRANGEMENTS) {
    const shares = sharesOf(output, names, arrangement);
    const findings = card.players.map((player, at) =>
      findingIn(shares[at] as Share, player, card, output),
    );
    if (!findings.some(({ flaw }) => flaw)) {
      // If an earlier arrangement found a wrong card after the right one, that failure stands.
      return best.findings.some(({ flaw }) => flaw?.kind === 'later-card')
        ? best.findings
        : findings;
    }
    // A card that swaps two players looks half right if names are read as below their scores, so
    // that arrangement counts only when it finds totals for every player.
    const isPartial =
      arrangement === 'name-below' && !findings.every(({ flaw }) => !flaw || flaw.actual);
    // Where every total is wrong, it may also fit a frame or two by chance.
    const doubt =
      arrangement === 'name-below' && best.findings.every(({ shown }) => shown) ? FRAMES / 2 : 0;
    const made = isPartial ? 0 : sumOf(findings.map(sense)) - doubt;
    if (made > best.sense) best = { findings, sense: made };
  }
  return best.findings;
}

/** One mistake that shows in all the players together. */
function kindOfWhole(
  findings: readonly Finding[],
  card: Case,
  output: string,
): Flaw['kind'] | undefined {
  const [first, ...others] = findings;
  if (!first?.shown || others.length === 0) return undefined;
  if (others.every(({ shown }) => String(shown) === String(first.shown))) return 'same-scores';
  const runsOn = ({ player, flaw, shown }: Finding): boolean =>
    flaw !== undefined &&
    runningOn(card, player).some((totals) => String(totals) === String(shown));
  if (others.some(runsOn)) return 'runs-on';
  const figures = new Set(output.match(/\d+/g)?.map(Number));
  const isMissing = ({ player, flaw }: Finding): boolean =>
    flaw?.kind === 'no-scores' &&
    rightTotals(player.frames).filter((total) => !figures.has(total)).length > 2;
  return others.every(isMissing) ? 'first-only' : undefined;
}

/** Each player's totals as the program worked them out. Right ones count, even if shown as another's or frame by frame. */
function workedOutIn(
  findings: readonly Finding[],
  card: Case,
  kind: Flaw['kind'],
): Flaw['workedOut'] {
  const entries = findings.flatMap(({ player, flaw, shown }): [CasePlayer, readonly number[]][] => {
    const is = (totals: readonly number[]): boolean => String(totals) === String(shown);
    if (flaw?.kind === 'no-scores') return [];
    if (flaw?.kind !== 'wrong' || runningOn(card, player).some(is)) {
      const owner =
        flaw?.kind === 'wrong-player' && card.players.find(({ frames }) => is(rightTotals(frames)));
      return [[owner || player, rightTotals((owner || player).frames)]];
    }
    return kind === 'same-scores' && player !== card.players.at(-1) ? [] : [[player, shown ?? []]];
  });
  return new Map(entries);
}

export function flawInCard(card: Case, output: string): Flaw | undefined {
  const findings = findingsIn(card, output);
  const flaws = findings.flatMap(({ flaw }) => flaw ?? []);
  const first = flaws.find(({ kind }) => kind === 'wrong-player') ?? flaws[0];
  if (!first) return flawInWinner(card, output);
  const kind = kindOfWhole(findings, card, output) ?? first.kind;
  return {
    ...first,
    kind,
    printed: output,
    workedOut: workedOutIn(findings, card, kind),
    mayBeRight: hasEvery(
      output,
      card.players.map(({ frames }) => rightTotals(frames)),
    ),
  };
}
