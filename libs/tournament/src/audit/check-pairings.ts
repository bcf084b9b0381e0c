import type { Proposal } from '../formats/format';
import { formatOf } from '../formats/formats';
import type { NewPairing, TournamentEvent } from '../log/events';
import { isActive, type Tournament } from '../state/tournament';

type PairingsMade = TournamentEvent<'PairingsMade'>;

/** What is wrong with these pairings, as the next of this tournament, if anything is. */
export function checkPairings(
  before: Tournament,
  event: PairingsMade,
): 'round' | 'busy' | 'draw' | null {
  const { pairings } = event;
  if (!isInTurn(before, event)) return 'round';
  const players = pairings.flatMap(({ playerIds }) => playerIds);
  const isFree = ({ playerIds, outcome }: NewPairing): boolean =>
    playerIds.every((id) => !before.playing.has(id) && (outcome ?? isActive(before, id)));
  if (new Set(players).size < players.length || !pairings.every(isFree)) return 'busy';
  const isNumbered = pairings.every(({ id }, index) => id === before.pairings.length + index + 1);
  return isNumbered && followsFormat(before, event) ? null : 'draw';
}

function isInTurn(before: Tournament, { round }: PairingsMade): boolean {
  if (round === before.round) return before.settings.bestOf > 1 && before.breakSince === null;
  if (round !== before.round + 1 || before.heldSince !== null) return false;
  if (before.rounds === null) return true;
  return round <= before.rounds && (round === 1 || before.breakSince !== null);
}

function followsFormat(before: Tournament, { round, pairings, at }: PairingsMade): boolean {
  switch (before.settings.format) {
    case 'arena':
      return pairings.every(isMatch);
    case 'swiss': {
      // A bye's key is its one player, so this finds a second bye as well as a rematch.
      const made = new Set(before.pairings.map(playersKey));
      return pairings.every(
        (pairing) =>
          (isMatch(pairing) || isSwissBye(before, pairing)) && !made.has(playersKey(pairing)),
      );
    }
    case 'knockout':
    case 'round-robin': {
      // These leave no choice, so the draw can be made again.
      const format = formatOf(before);
      const expected =
        round === before.round ? format.furtherGames?.(before) : format.draw(before, { now: at });
      return expected?.map(fingerprint).join() === pairings.map(fingerprint).join();
    }
  }
}

function isMatch({ playerIds, outcome }: Proposal): boolean {
  return playerIds.length === 2 && !outcome;
}

function isSwissBye(before: Tournament, { playerIds, outcome }: Proposal): boolean {
  const [id = ''] = playerIds;
  const isBye = playerIds.length === 1 && outcome?.result === 'bye';
  return isBye && outcome.winnerId === id && isActive(before, id);
}

function playersKey({ playerIds }: Pick<Proposal, 'playerIds'>): string {
  return playerIds.toSorted().join();
}

function fingerprint({ playerIds, tie, game, isThirdPlace, outcome }: Proposal): string {
  return JSON.stringify([playerIds, tie, game, isThirdPlace, outcome?.result, outcome?.winnerId]);
}
