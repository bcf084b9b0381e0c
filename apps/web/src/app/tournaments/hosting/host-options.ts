import type { TournamentDetails } from '@battleship/contracts';
import { hostControlsText as t, playerName } from '@battleship/words';
import type { Option } from './picker-dialog';

const byLabel = (one: Option, other: Option): number => one.label.localeCompare(other.label);

export function removablePlayers({ standings }: TournamentDetails): Option[] {
  return standings
    .filter(({ status }) => status !== 'removed')
    .map((player) => ({ id: player.playerId, label: playerName(player.name), players: [player] }))
    .sort(byLabel);
}

export function matchesInPlay({ standings, pairings }: TournamentDetails): Option[] {
  const entrants = new Map(standings.map((standing) => [standing.playerId, standing]));
  return pairings
    .filter(({ result }) => result === 'playing')
    .map(({ id, playerIds }) => {
      const players = playerIds.flatMap((playerId) => entrants.get(playerId) ?? []);
      const [first = '', second = ''] = players.map(({ name }) => name);
      return { id, label: t('pair', { first, second }), players };
    })
    .sort(byLabel);
}
