import type { NamedCaptain, Player, RatedPlayer } from '@battleship/contracts';

/** For `bs-captain-name`, which then shows their face, name and any rating. */
export function asCaptain(player: Player | RatedPlayer): Omit<NamedCaptain, 'seat'> {
  const shown = { former: false, rating: null, provisional: false, ...player };
  return { ai: null, bot: player.bot ?? false, player: shown };
}
