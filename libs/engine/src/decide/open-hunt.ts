import { isDate } from '../dates';
import { checkLayout } from '../layout/check-layout';
import type { Layout } from '../layout/placement';
import type { MatchEvent, PlayerFlags } from '../log/events';
import { occupantOf } from '../match/captain';
import { HUNTER_SEAT, QUARRY_SEAT } from '../match/hunt';
import { Match } from '../match/match';
import { accept, refuse, type Checked } from '../refusal';
import { PRESETS } from '../rules/presets';
import type { Rules } from '../rules/rules';
import type { Context } from './commands';
import { Draft } from './draft';
import { sealFleets } from './placement';
import { startTurn } from './turns';

export const HUNT_RULES: Rules = { ...PRESETS.classic.rules, clockSeconds: null };

export interface HuntRequest {
  readonly date: string;
  /** The day's fleet, under `HUNT_RULES`. */
  readonly layout: Layout;
  readonly player: { readonly playerId: string } & PlayerFlags;
}

/**
 * The first events of a hunt, up to its first turn. The salt is this match's own, so two hunts of one
 * fleet have different seals. Whether the date may be played yet is for the caller to say.
 */
export function openHunt(
  { date, layout, player }: HuntRequest,
  context: Context,
): Checked<MatchEvent[]> {
  const refusal = isDate(date) ? checkLayout(HUNT_RULES, layout) : refuse('invalid-hunt');
  if (refusal) return refusal;

  const draft = new Draft(Match.EMPTY, context);
  draft.record({
    type: 'MatchCreated',
    preset: 'classic',
    rules: HUNT_RULES,
    format: PRESETS.classic.format,
    rated: false,
    hostId: player.playerId,
    hunt: { date },
  });
  draft.record({ type: 'CaptainJoined', seat: HUNTER_SEAT, ...occupantOf(player) });
  draft.record({ type: 'CaptainJoined', seat: QUARRY_SEAT });
  draft.record({ type: 'PlacementStarted', rules: HUNT_RULES });
  draft.record({
    type: 'FleetPlaced',
    seat: QUARRY_SEAT,
    layout: layout.map(({ row, col, direction }) => ({ row, col, direction })),
  });
  draft.record({ type: 'CaptainReady', seat: QUARRY_SEAT });
  draft.record({ type: 'CaptainReady', seat: HUNTER_SEAT });
  sealFleets(draft);
  startTurn(draft, HUNTER_SEAT);
  return accept(draft.events);
}
