import type { Somebody } from '@battleship/art';
import type { TournamentPhase, TournamentStanding, TournamentSummary } from '@battleship/contracts';
import { isCustom, type Rules } from '@battleship/engine';
import { playerName, termText, tournamentText } from '@battleship/words';

export interface Placed {
  readonly rank: number;
  readonly name: string;
  readonly face: Somebody;
}

export interface TournamentSubject {
  readonly kind: 'tournament';
  readonly name: string;
  readonly phase: TournamentPhase;
  readonly formatName: string;
  readonly rulesName: string;
  readonly rules: Rules;
  readonly playerCount: number;
  /** Only of a link that has the code in it, and while that lets anybody in. */
  readonly code: string | null;
  readonly podium: readonly Placed[];
}

export function tournamentSubject(
  { name, phase, format, preset, rules, rated, playerCount }: TournamentSummary,
  podium: readonly TournamentStanding[],
  code: string | null,
): TournamentSubject {
  return {
    kind: 'tournament',
    name,
    phase,
    formatName: tournamentText(`format.${format}`),
    rulesName: termText(rated ? 'ratedRules' : 'rules', {
      preset: termText(`preset.${isCustom(preset, rules) ? 'custom' : preset}`),
      size: rules.size,
    }),
    rules,
    playerCount,
    code,
    podium: (phase === 'finished' ? podium : []).map((placed) => ({
      rank: placed.rank,
      name: playerName(placed.name),
      face: { player: { id: placed.playerId, flag: placed.flag, former: placed.former ?? false } },
    })),
  };
}
