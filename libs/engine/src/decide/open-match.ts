import type { MatchEvent, PlayerFlags, Seat, TournamentLink } from '../log/events';
import { occupantOf } from '../match/captain';
import { Match } from '../match/match';
import type { BestOf } from '../match/series';
import { accept, refuse, type Refusal, type Checked } from '../refusal';
import { checkRules, type Fits } from '../rules/check-rules';
import { policyOf } from '../rules/policy';
import { keepsPreset, PRESETS, type Preset, type PresetName } from '../rules/presets';
import { isSlow, type AiLevel, type Rules } from '../rules/rules';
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
  readonly byChallenge?: boolean;
}

export interface PairingRequest extends Omit<MatchRequest, 'ai'> {
  /** One for each seat, in seat order. The first is recorded as the host. */
  readonly players: readonly ({ readonly playerId: string } & PlayerFlags)[];
  /** Who fires first. Without it, that is drawn by lot. */
  readonly firstSeat?: Seat;
  readonly tournament?: TournamentLink;
}

function customise(
  { rules, format }: Preset,
  { daysPerTurn = null, ...changes }: Partial<Rules>,
): Preset {
  // A preset's own clock gives way to days, and the rules of any other match do not mention them.
  const slow = daysPerTurn !== null && { daysPerTurn, clockSeconds: changes.clockSeconds ?? null };
  const crowd = format.crowd && {
    size: changes.size ?? format.crowd.size,
    fleet: changes.fleet ?? format.crowd.fleet,
  };
  return { rules: { ...rules, ...changes, ...slow }, format: { ...format, crowd } };
}

function checkRated({ rules, format }: Preset, preset: PresetName): Refusal | null {
  if (policyOf(format).contest !== 'duel') return refuse('cannot-be-rated.party');
  if (rules.clockSeconds === null && !isSlow(rules)) return refuse('cannot-be-rated.clock');
  return keepsPreset(preset, rules) ? null : refuse('cannot-be-rated.custom');
}

function choose(request: MatchRequest, fits?: Fits): Checked<Preset> {
  const { preset, rated } = request;
  const chosen = customise(PRESETS[preset], request.rules ?? {});
  const { rules, format } = chosen;
  if (isSlow(rules) && policyOf(format).contest !== 'duel') return refuse('cannot-be-slow.party');
  const refusal =
    checkRules(rules, fits) ??
    (format.crowd && checkRules({ ...rules, ...format.crowd }, fits)) ??
    (rated ? checkRated(chosen, preset) : null);
  return refusal ?? accept(chosen);
}

/** The rules that a request comes to, checked as if its match were being opened. */
export function rulesFor(request: MatchRequest, fits?: Fits): Checked<Rules> {
  const chosen = choose(request, fits);
  return chosen.ok ? accept(chosen.value.rules) : chosen;
}

/** A log with its first event, and nobody seated yet. */
function create(
  request: Omit<MatchRequest, 'ai'>,
  opening: { readonly hostId: string } & Pick<PairingRequest, 'firstSeat' | 'tournament'>,
  context: Context,
  fits?: Fits,
): Checked<Draft> {
  const { preset, bestOf, listed, byChallenge, rated = false } = request;
  const chosen = choose(request, fits);
  if (!chosen.ok) return chosen;
  const { rules, format } = chosen.value;

  const draft = new Draft(Match.EMPTY, context);
  draft.record({
    type: 'MatchCreated',
    preset,
    rules,
    format,
    rated,
    ...opening,
    ...(bestOf && { bestOf }),
    ...(listed && { listed }),
    ...(byChallenge && { byChallenge }),
  });
  return accept(draft);
}

/** The first events of a new match, hosted by the context's actor. */
export function openMatch(
  request: MatchRequest,
  context: Context,
  fits?: Fits,
): Checked<MatchEvent[]> {
  const { actor } = context;
  if (actor.kind !== 'player') return refuse('not-allowed.host');
  const created = create(request, { hostId: actor.playerId }, context, fits);
  if (!created.ok) return created;
  const draft = created.value;
  const { format, policy } = draft.match;
  const { ai = [] } = request;
  if (ai.length >= format.seats) return refuse('match-full.ais', { seats: format.seats });

  if (policy.host === 'captain') seatCaptain(draft, occupantOf(actor));
  for (const level of ai) {
    const unseated = addAi(draft, level);
    if (unseated) return unseated;
  }
  return accept(draft.events);
}

/** The first events of a match that the server opens for players whom it has paired, up to placement. */
export function openPairing(
  request: PairingRequest,
  context: Context,
  fits?: Fits,
): Checked<MatchEvent[]> {
  if (context.actor.kind !== 'system') return refuse('not-allowed.server');
  const { preset, players, firstSeat, tournament } = request;
  const { format } = PRESETS[preset];
  if (policyOf(format).host === 'screen') return refuse('invalid-pairing.party');
  const [host] = players;
  const different = new Set(players.map(({ playerId }) => playerId)).size;
  if (!host || players.length !== format.seats || different !== format.seats)
    return refuse('invalid-pairing.players', { seats: format.seats });
  if (firstSeat !== undefined && !players[firstSeat]) return refuse('invalid-pairing.first');

  const opening = {
    hostId: host.playerId,
    ...(firstSeat !== undefined && { firstSeat }),
    ...(tournament && { tournament }),
  };
  const created = create(request, opening, context, fits);
  if (!created.ok) return created;
  for (const player of players) seatCaptain(created.value, occupantOf(player));
  return accept(created.value.events);
}
