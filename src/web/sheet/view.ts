import type { Diagnostic } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { nameKey } from '../../common/names.js';
import { asSentence, count } from '../../common/words.js';
import { resultOf } from '../../render/card-content.js';
import {
  cardTable,
  type CellMarkup,
  PLAIN_CELLS,
  scoringNotesHtml,
} from '../../render/html/card.js';
import { escapeHtml } from '../../render/html/page.js';
import { htmlTable } from '../../render/html/table.js';
import { entryOf } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import { highestPossibleScore, totalsSoFar } from '../../score/replay.js';
import type { ScoringName } from '../../score/rules.js';
import { scoringOf } from '../../score/scorings.js';
import { byId, setText } from '../dom.js';
import { withoutFlags } from '../hints.js';
import { isSaved } from './night-file.js';
import {
  dateOf,
  hasScores,
  hasTypedNames,
  namesIn,
  type Night,
  scoringOfNight,
  seatNamed,
  seatsOf,
  withoutShownGame,
  withScoring,
} from './night.js';
import { frameOf, hasBalls, type Seat, type Seats, turnOf, winningRows } from './seats.js';

const MAX_DIAGNOSTICS = 10;

/** Whose turn it is, or who won, or both while someone is catching up. */
export function stateOfPlay(seats: Seats): string {
  const turn = turnOf(seats);
  const result = resultOf(winningRows(seats).map((row) => entryOf((seats[row] as Seat).player)));
  if (turn) {
    const upNext = `Up next: ${namesIn(seats)[turn.row] ?? ''}, frame ${turn.frame}`;
    return result ? `${result}. ${upNext}` : upNext;
  }
  const total = seats.find(hasBalls)?.player.getTotal();
  return result ?? (total === undefined ? 'Everyone has gone' : `Final score: ${total}`);
}

/** A frame in words, for a screen reader. */
export function describeFrame(player: Player, frame: number): string {
  const words: Record<string, string> = {
    X: 'strike',
    '/': 'spare',
    '-': 'miss',
    F: 'foul',
    '(': 'split',
  };
  const written = player.getMarks()[frame - 1] ?? '';
  const marks = written.replaceAll(')', '').replace(/./g, (mark) => ` ${words[mark] ?? mark}`);
  const score = player.getScore(frame);
  return `${player.getName()}, frame ${frame}${marks ? `:${marks}` : ''}${score === undefined ? '' : `, total ${score}`}`;
}

function sheetCells(seats: Seats): CellMarkup {
  const turn = turnOf(seats);
  return {
    name: (html, row) =>
      `<button type="button" class="name" id="name-${row}" data-row="${row}" title="Rename, mark as gone or remove">${html}</button>`,
    frame: (html, row, frame) => {
      const seat = seats[row] as Seat;
      if (frame > frameOf(seat)) return PLAIN_CELLS.frame(html, row, frame);
      const kind = frame > seat.player.getFrames().length ? 'frame empty' : 'frame';
      const current = turn?.row === row && turn.frame === frame ? ' aria-current="step"' : '';
      const label = escapeHtml(describeFrame(seat.player, frame));
      return `<button type="button" class="${kind}" id="frame-${row}-${frame}" data-row="${row}" data-frame="${frame}"${current}><span class="unseen">${label}</span><span aria-hidden="true">${html}</span></button>`;
    },
    total: (finalScore, row) => {
      const { player, isGone } = seats[row] as Seat;
      const frames = player.getFrames();
      if (isGone) return `${finalScore} <small class="gone">gone</small>`;
      return (
        finalScore ||
        `<span>${totalsSoFar(frames, player.getScoring()).at(-1) ?? ''}</span> <small>max ${highestPossibleScore(player)}</small>`
      );
    },
  };
}

function everyoneIn({ games }: Night): string[] {
  return [...new Map(namesIn(games.flat()).map((name) => [nameKey(name), name])).values()];
}

/** Each player's finished games, and their sum. */
function seriesTable(night: Night): string {
  const { games } = night;
  const names = everyoneIn(night);
  const totals = games.map((seats) =>
    names.map((name) => seatNamed(seats, name)?.player.getTotal()),
  );
  const series = names.map((_, row) => {
    const own = totals.flatMap((game) => game[row] ?? []);
    return own.length === 0 ? undefined : sumOf(own);
  });
  return htmlTable('Series', [
    { heading: 'Player', isText: true, cells: names },
    ...[...totals, series].map((figures, index) => ({
      heading: index === games.length ? 'Series' : `Game ${index + 1}`,
      isText: false,
      cells: figures.map((figure) => String(figure ?? '')),
    })),
  ]);
}

export function renderSaved(night: Night): void {
  const hasWork = hasScores(night) || hasTypedNames(night);
  setText('saved', !hasWork ? '' : isSaved(night) ? 'Saved' : 'Not saved');
  byId('saved', HTMLElement).classList.toggle('error', !isSaved(night));
}

function renderNight(night: Night): void {
  const date = byId('date', HTMLInputElement);
  // Setting it while it is being typed in would restart the typing.
  if (date.value !== dateOf(night)) date.value = dateOf(night);
  const scoring = byId('scoring', HTMLSelectElement);
  scoring.value = scoringOfNight(night).name;
  for (const option of scoring.options) {
    option.disabled = !withScoring(night, scoringOf(option.value as ScoringName));
  }
  renderSaved(night);
  byId('games', HTMLElement).innerHTML = night.games
    .map(
      (_, index) =>
        `<button type="button" id="game-${index + 1}" data-game="${index + 1}" aria-pressed="${String(index === night.shown)}">Game ${index + 1}</button>`,
    )
    .join('');
  byId('remove-game', HTMLElement).hidden = !withoutShownGame(night);
  byId('series', HTMLElement).innerHTML = night.games.length > 1 ? seriesTable(night) : '';
}

export function render(night: Night): void {
  const seats = seatsOf(night);
  const entries = seats.map(({ player }) => entryOf(player));
  const rows = winningRows(seats);
  const winners = entries.filter((_, row) => rows.includes(row));
  const cells = sheetCells(seats);
  byId('sheet', HTMLElement).innerHTML =
    cardTable('Scores by frame', entries, winners, cells) + scoringNotesHtml(entries);
  const isOver = !turnOf(seats);
  for (const id of ['enter', 'skip']) byId(id, HTMLElement).hidden = isOver;
  byId('next', HTMLElement).classList.toggle('primary', isOver);
  setText('turn', stateOfPlay(seats));
  renderNight(night);
}

function scoreInWords({ player }: Seat): string {
  const totals = totalsSoFar(player.getFrames(), player.getScoring());
  return String(player.getTotal() ?? `${totals.at(-1) ?? 0} in ${count(totals.length, 'frame')}`);
}

/** Such as "2026-03-05: Ann (172, 150), Bo (136, 45 in 5 frames)". */
export function describeNight(night: Night): string {
  const players = everyoneIn(night).map((name) => {
    const bowled = night.games.flatMap((seats) => seatNamed(seats, name) ?? []).filter(hasBalls);
    return bowled.length === 0 ? name : `${name} (${bowled.map(scoreInWords).join(', ')})`;
  });
  return `${night.date ?? 'No date'}: ${players.join(', ')}`;
}

export function renderKept(nights: readonly Night[]): void {
  const items = nights.map((night, at) => {
    const text = describeNight(night) + (isSaved(night) ? '' : '. Not saved');
    return `<li><span id="kept-${at}">${escapeHtml(text)}</span> <button type="button" data-kept="${at}" aria-describedby="kept-${at}">Bring it back</button></li>`;
  });
  byId('kept', HTMLElement).hidden = items.length === 0;
  setText('kept-count', `Earlier nights (${items.length})`);
  byId('kept-nights', HTMLElement).innerHTML = items.join('');
}

function diagnosticHtml({ severity, message, hint, change, place }: Diagnostic): string {
  const remedy = withoutFlags(change ?? hint);
  const where = place ? `Line ${place.line}, ${severity}` : 'Error';
  const excerpt = place ? `<code>${escapeHtml(place.text.slice(0, 120))}</code>` : ' ';
  return `<li><strong>${where}:</strong> ${escapeHtml(asSentence(message))}${excerpt}${escapeHtml(remedy)}</li>`;
}

export function showNotice(summary: string, diagnostics: readonly Diagnostic[] = []): void {
  const items = diagnostics.slice(0, MAX_DIAGNOSTICS).map(diagnosticHtml);
  if (diagnostics.length > items.length) {
    items.push(`<li>And ${diagnostics.length - items.length} more.</li>`);
  }
  const notice = byId('notice', HTMLElement);
  notice.innerHTML = `<p>${escapeHtml(summary)}</p>${items.length > 0 ? `<ul>${items.join('')}</ul>` : ''}`;
  notice.scrollIntoView({ block: 'nearest' });
}
