import type { MatchEvent } from '../log/events';
import { occupantOf } from '../match/captain';
import { Match } from '../match/match';
import type { BestOf } from '../match/series';
import { accept, refuse, type Refusal, type Checked } from '../refusal';
import { checkRules, type Fits } from '../rules/check-rules';
import { keepsPreset, PRESETS, type Preset, type PresetName } from '../rules/presets';
import type { AiLevel, Rules } from '../rules/rules';
import type { Context } from './commands';
import { Draft } from './draft';
import { addAi, seatCaptain } from './lobby';

export interface MatchRequest {
  readonly preset: PresetName;
  /** Settings that differ from the preset's. */
  readonly rules?: Partial<Rules>;
  /** The AIs to seat. */
  readonly ai?: readonly AiLevel[];
  readonly rated?: boolean;
  readonly bestOf?: BestOf;
  readonly listed?: boolean;
}

function customise({ rules, format }: Preset, changes: Partial<Rules>): Preset {
  const crowd = format.crowd && {
    size: changes.size ?? format.crowd.size,
    fleet: changes.fleet ?? format.crowd.fleet,
  };
  return { rules: { ...rules, ...changes }, format: { ...format, crowd } };
}

function checkRated({ rules, format }: Preset, preset: PresetName): Refusal | null {
  if (format.sharedScreen) return refuse('cannot-be-rated.party');
  if (rules.clockSeconds === null) return refuse('cannot-be-rated.clock');
  return keepsPreset(preset, rules) ? null : refuse('cannot-be-rated.custom');
}

/** The first events of a new match, hosted by the context's actor. */
export function openMatch(
  request: MatchRequest,
  context: Context,
  fits?: Fits,
): Checked<MatchEvent[]> {
  if (context.actor.kind !== 'player') return refuse('not-allowed.host');
  const { preset, bestOf, listed, rated = false, ai = [] } = request;
  const chosen = customise(PRESETS[preset], request.rules ?? {});
  const { rules, format } = chosen;
  const refusal =
    checkRules(rules, fits) ??
    (format.crowd && checkRules({ ...rules, ...format.crowd }, fits)) ??
    (rated ? checkRated(chosen, preset) : null);
  if (refusal) return refusal;
  if (ai.length >= format.seats) {
    return refuse('match-full.ais', { seats: format.seats });
  }

  const hostId = context.actor.playerId;
  const draft = new Draft(Match.UNBORN, context);
  draft.record({
    type: 'MatchCreated',
    preset,
    rules,
    format,
    rated,
    hostId,
    ...(bestOf && { bestOf }),
    ...(listed && { listed }),
  });
  if (!format.sharedScreen) seatCaptain(draft, occupantOf(context.actor));
  for (const level of ai) {
    const unseated = addAi(draft, level);
    if (unseated) return unseated;
  }
  return accept(draft.events);
}
