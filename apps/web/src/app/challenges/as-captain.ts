import type { NamedCaptain, Player, RatedPlayer } from '@battleship/contracts';

/** For `bs-captain-name`, which then shows their face, name and any rating. */
export function asCaptain(player: Player | RatedPlayer): NamedCaptain {
  const shown = { former: false, rating: null, provisional: false, ...player };
  return { seat: 0, ai: null, bot: player.bot ?? false, player: shown };
}
