import type { MatchEvent, Seat } from '../log/events';
import type { MatchLog } from '../log/match-log';
import { battleOf, type Move } from '../log/positions';
import { occupantOf } from '../match/captain';
import { Match } from '../match/match';
import { accept, refuse, type Checked } from '../refusal';
import { PRESETS } from '../rules/presets';
import { LIMITS, type AiLevel } from '../rules/rules';
import { shoot } from './battle';
import type { Context } from './commands';
import { Draft } from './draft';
import { sealFleets } from './placement';
import { passTurn, startTurn } from './turns';
import { useWeapon } from './weapons';

export interface BranchRequest {
  /** How many moves are taken over. A salvo is taken whole or not at all. */
  readonly move: number;
  /** The fleet to take, by its seat in the old match. The AI takes the other. */
  readonly seat: Seat;
  readonly level: AiLevel;
}

/** How many moves a branch from this move takes over: fewer, if that is in the middle of a salvo. */
export function movesTakenOver(moves: readonly Move[], move: number): number {
  const next = moves[move]?.aimedIn;
  return next ? moves.findIndex(({ aimedIn }) => aimedIn === next) : move;
}

/** The first events of a match against the AI that takes over a finished one's layouts, and its shots so far. */
export function openBranch(
  from: MatchLog,
  branchOfId: string,
  request: BranchRequest,
  context: Context,
): Checked<MatchEvent[]> {
  const { actor } = context;
  if (actor.kind !== 'player') return refuse('not-allowed.host');
  if (from.match.policy.secondChances === 'none') return refuse('invalid-branch.hunt');
  if (!from.match.outcome) return refuse('not-finished.branch');
  const battle = battleOf(from.events, 'all');
  if (battle?.opening.captains.length !== LIMITS.captains.min)
    return refuse('invalid-branch.captains');
  const { opening, moves } = battle;
  if (!opening.findCaptain(request.seat)) return refuse('invalid-branch.seat');
  const next = moves[request.move]?.aimedIn;
  const taken = moves.slice(0, movesTakenOver(moves, request.move));
  if (
    request.move > moves.length ||
    taken.at(-1)?.after.captains.some(({ sector }) => sector.shipsAfloat === 0)
  ) {
    return refuse('invalid-branch.over');
  }

  // A party's seats may have gaps, and a duel's have none.
  const seatOf = (old: Seat): Seat => opening.captains.findIndex(({ seat }) => seat === old);
  const preset = opening.policy.contest === 'duel' ? opening.preset : 'tabletop';
  const rules = { ...opening.rules, clockSeconds: null };
  delete rules.daysPerTurn;
  const { format } = PRESETS[preset];
  const draft = new Draft(Match.EMPTY, context);
  draft.record({
    type: 'MatchCreated',
    preset,
    rules,
    format,
    rated: false,
    hostId: actor.playerId,
    branchOfId,
  });
  for (const { seat } of opening.captains) {
    draft.record({
      type: 'CaptainJoined',
      seat: seatOf(seat),
      ...(seat === request.seat ? occupantOf(actor) : { ai: request.level }),
    });
  }
  draft.record({ type: 'PlacementStarted', rules });
  for (const { seat, sector } of opening.captains) {
    draft.record({ type: 'FleetPlaced', seat: seatOf(seat), layout: sector.layout ?? [] });
    draft.record({ type: 'CaptainReady', seat: seatOf(seat) });
  }
  sealFleets(draft);
  startTurn(draft, seatOf(opening.turn?.seat ?? request.seat));

  const giveTurnTo = (seat: Seat): void => {
    const skipped = draft.match.turn?.seat ?? seat;
    if (skipped === seat) return;
    draft.record({ type: 'TurnSkipped', seat: skipped });
    passTurn(draft, skipped);
  };
  for (const [index, { act, aimedIn }] of taken.entries()) {
    if (taken[index - 1]?.aimedIn === aimedIn) continue;
    const [seat, target] = [seatOf(act.seat), seatOf(act.target)];
    giveTurnTo(seat);
    if (act.type === 'WeaponUsed') {
      useWeapon(draft, seat, target, act);
    } else {
      const salvo = taken.filter((move) => move.aimedIn === aimedIn);
      const squares = salvo.map((move) => move.act.square);
      shoot(draft, { seat, target, ...(act.auto && { auto: true }) }, squares);
    }
  }
  if (next?.turn) giveTurnTo(seatOf(next.turn.seat));
  return accept(draft.events);
}
