import { computed, effect, inject, untracked, type Signal } from '@angular/core';
import type { NamedPairing, TournamentOverview } from '@battleship/contracts';
import { fetched } from '@battleship/ui';
import { Account } from '../../account/account';

/** The player's pairings in one round, asked for again when their part in the tournament changes. */
export function ownPairings(
  overview: () => TournamentOverview | undefined,
  round: () => number | undefined,
): Signal<readonly NamedPairing[]> {
  const { http } = inject(Account);
  const [id, playerId] = [computed(() => overview()?.id), computed(() => overview()?.me?.playerId)];
  const wanted = computed(round);
  const page = fetched(
    () => {
      const [tournament, player, number] = [id(), playerId(), wanted()];
      return tournament && player && number ? { tournament, player, number } : undefined;
    },
    ({ tournament, player, number }) =>
      http.call('GET tournaments/:id/pairings', {
        params: { id: tournament },
        query: { playerId: player, round: number },
      }),
  );
  const part = computed(() => {
    const { me, phase } = overview() ?? {};
    return [phase, me?.matchId, me?.wins, me?.losses, me?.status].join();
  });
  effect(() => {
    part();
    untracked(() => page.reload());
  });
  return computed(() => page.value()?.rows ?? []);
}
