import { refuse } from '@battleship/engine';
import { pairSwiss, type Pair, type SwissField, type SwissPlayer } from '../pairing';
import { contenderOf, gamesOf, recordsOf, winsIn, type PlayerRecord } from '../standings/records';
import { ranked, type Standing } from '../standings/standings';
import { buchholz, sonnebornBerger } from '../standings/tie-breaks';
import type { Tournament } from '../state/tournament';
import { bye, type DrawContext, type Proposal, type FormatRules } from './format';

/** A set number of rounds, in which equal scores meet and nobody meets twice. */
export const swiss: FormatRules = {
  standings,
  draw,
  checkLateEntry: ({ round, rounds }) =>
    round * 2 > (rounds ?? 0) ? refuse('entry-closed.half-way') : null,
};

function pointsOf(record: PlayerRecord): number {
  const byes = record.pairings.filter(({ result }) => result === 'bye');
  return winsIn(gamesOf(record)) + byes.length;
}

function standings(tournament: Tournament): Standing[] {
  const records = recordsOf(tournament);
  const everybody = new Map(records.map((record) => [record.playerId, pointsOf(record)]));
  return ranked(records, (record, games) => {
    const score = {
      points: pointsOf(record),
      buchholz: buchholz(games, everybody),
      sonnebornBerger: sonnebornBerger(games, everybody),
    };
    return { merit: [score.points, score.buchholz, score.sonnebornBerger], ...score };
  });
}

/** Those who are there, by points and then by seed. */
function fieldOf(tournament: Tournament): SwissField {
  const players = recordsOf(tournament)
    .filter(({ status }) => status === 'active')
    .map((record) => ({
      points: pointsOf(record),
      hadBye: record.pairings.some(({ result }) => result === 'bye'),
      ...contenderOf(record),
    }))
    .sort((a, b) => b.points - a.points);
  return { players, roundsLeft: (tournament.rounds ?? 0) - tournament.round };
}

/**
 * A thread's answer may be for the field as it was a second ago. Its pairs that still hold are kept,
 * and the few players whom that leaves over are paired here, so a busy field cannot put a round off.
 */
function draw(tournament: Tournament, context: DrawContext): Proposal[] {
  const field = fieldOf(tournament);
  const unpaired = new Map<string, SwissPlayer>(field.players.map((each) => [each.id, each]));
  const pairs: Pair[] = [];
  const keep = ([a, b]: Pair): void => {
    if (!unpaired.has(a) || !unpaired.has(b) || unpaired.get(a)?.rivals.includes(b)) return;
    pairs.push([a, b]);
    unpaired.delete(a);
    unpaired.delete(b);
  };

  (context.pairSwiss ?? pairSwiss)(field).pairs.forEach(keep);
  if (unpaired.size >= 2)
    pairSwiss({ players: [...unpaired.values()], roundsLeft: 1 }).pairs.forEach(keep);
  if (pairs.length === 0) return [];
  const byes = [...unpaired.values()].filter(({ hadBye }) => !hadBye);
  return [...pairs.map((playerIds) => ({ playerIds })), ...byes.map(({ id }) => bye(id, id))];
}
