import { refuse } from '@battleship/engine';
import { gamesOf, recordsOf, winsIn } from '../standings/records';
import { ranked, type Standing } from '../standings/standings';
import { sonnebornBerger } from '../standings/tie-breaks';
import { bySeed, type Tournament } from '../state/tournament';
import { bye, meeting, type Proposal, type FormatRules } from './format';

/** Everybody meets everybody. */
export const roundRobin: FormatRules = {
  standings,
  draw,
  checkLateEntry: () => refuse('entry-closed'),
};

/** All have the same rivals, so Buchholz would tell nobody apart. */
function standings(tournament: Tournament): Standing[] {
  const records = recordsOf(tournament);
  const everybody = new Map(records.map((record) => [record.playerId, winsIn(gamesOf(record))]));
  return ranked(records, (_, games) => {
    const score = { points: winsIn(games), sonnebornBerger: sonnebornBerger(games, everybody) };
    return { ...score, merit: [score.points, score.sonnebornBerger] };
  });
}

/**
 * The circle method. An odd number sit round a table, and each round the next of them is at its head.
 * Those who are equally far to the head's left and right meet. The head meets the one who has no
 * chair, or has the bye. Everybody has each place once, which shares the first shots out evenly.
 */
function draw(tournament: Tournament): Proposal[] {
  const { round } = tournament;
  const players = bySeed(tournament).map(({ playerId }) => playerId);
  const chairless = players.length % 2 === 0 ? players.pop() : undefined;
  const [head, ...sides] = [...players.slice(round), ...players.slice(0, round)];
  if (head === undefined) return [];

  const proposals: Proposal[] = [];
  const meet = (a: string, b: string, turn: number): number =>
    proposals.push(meeting(tournament, turn % 2 === 0 ? [a, b] : [b, a]));
  for (let distance = 1; ; distance++) {
    const [left, right] = [sides.shift(), sides.pop()];
    if (left === undefined || right === undefined) break;
    meet(left, right, distance);
  }
  if (chairless === undefined) proposals.push(bye(head, null));
  else meet(head, chairless, round);
  return proposals;
}
