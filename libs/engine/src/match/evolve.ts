import type { MatchEvent, Seat } from '../log/events';
import { policyOf } from '../rules/policy';
import { armed, unarmed } from '../rules/weapons';
import { Captain, type CaptainChanges } from './captain';
import { landShot, launch, ordersFor } from './landing';
import type { Match, MatchChanges } from './match';
import type { Room } from './room';
import { seatingChanges } from './seating';
import { Sector } from './sector';
import { isContested, placingsOf } from './sides';

const NO_TURN = { turn: null, deadline: null, awaitsArrival: false } as const;

/** The match after one more event, whole or redacted. It never needs dice, a clock or a rule check. */
export function evolve(match: Match, event: MatchEvent): Match {
  return match.after(event, changesBy(event, match));
}

function inRoom({ room }: Match, changes: Partial<Room>): { room: Room } {
  return { room: { ...room, ...changes } };
}

function inSeat(
  { captains }: Match,
  seat: Seat,
  changesTo: (captain: Captain) => CaptainChanges,
): { captains: Captain[] } {
  return { captains: captains.map((one) => (one.seat === seat ? one.with(changesTo(one)) : one)) };
}

function changesBy(event: MatchEvent, match: Match): MatchChanges {
  switch (event.type) {
    case 'MatchCreated':
      return create(match, event);
    case 'CaptainJoined':
    case 'SeatChanged':
    case 'CaptainLeft':
    case 'SeatRequested':
    case 'RequestEnded':
      return seatingChanges(match, event);
    case 'ClockChanged': {
      const rules = { ...match.rules, clockSeconds: event.clockSeconds };
      return inRoom(match, { rules, lobbyRules: rules });
    }
    case 'SidesChanged': {
      const { sides } = event;
      return {
        ...inRoom(match, { hasSides: sides !== null }),
        captains: match.captains.map((one) => one.with({ side: sides?.[one.seat] ?? one.seat })),
      };
    }
    case 'WeaponsChanged':
      return switchWeapons(match, event.on);
    case 'LetteringChanged':
      return inRoom(match, { lettering: event.lettering });
    case 'RoomLocked':
      return inRoom(match, { isLocked: event.locked });
    case 'RoomClosed':
      return inRoom(match, { closure: event.lapsed ? 'lapsed' : 'closed', requests: [] });
    case 'LobbyReopened': {
      const rules = match.room.lobbyRules;
      return {
        ...NO_TURN,
        ...inRoom(match, { rules, reopenedVersion: event.version }),
        phase: 'lobby',
        pause: null,
        captains: match.captains.map(({ seat, side, occupant, seatedAt, heldSince }) =>
          new Captain(seat, occupant, Sector.empty(rules)).with({ side, seatedAt, heldSince }),
        ),
      };
    }
    case 'HostChanged':
      return inRoom(match, { hostId: event.hostId });
    case 'PlacementStarted': {
      const { rules, version: placementVersion, pastDailyLimit: isPastDailyLimit = false } = event;
      const { botsLadder: isOnBotsLadder = false } = event;
      return {
        ...inRoom(match, { rules, placementVersion, isPastDailyLimit, isOnBotsLadder }),
        phase: 'placement',
        captains: match.captains.map((captain) => captain.with({ sector: Sector.empty(rules) })),
      };
    }
    case 'FleetPlaced':
      return inSeat(match, event.seat, ({ placements }) => ({
        placements: placements + 1,
        // A layout that the viewer may not see replaces any that they saw while the seat was theirs.
        sector: Sector.empty(match.rules).withLayout(event.layout ?? []),
      }));
    case 'CaptainReady':
      return inSeat(match, event.seat, () => ({ isReady: true }));
    case 'BattleStarted':
      return {
        ...NO_TURN,
        phase: 'battle',
        captains: match.captains.map((captain) =>
          captain.with({
            seal: event.seals[captain.seat] ?? null,
            salt: event.salts?.[captain.seat] ?? null,
          }),
        ),
      };
    case 'ClockStarted':
      return {
        deadline: event.deadline,
        clockStartedAt: event.at,
        remindedAt: null,
        awaitsArrival: event.awaitsArrival ?? false,
      };
    case 'DeadlineMoved':
      return { deadline: event.deadline };
    case 'ReminderGiven':
      return { remindedAt: event.at };
    case 'OrdersGiven':
      return inSeat(match, event.seat, ({ ordersGiven }) => ({
        orders: ordersFor(event.target, event.squares),
        ordersGiven: ordersGiven + 1,
      }));
    case 'TurnStarted':
      return {
        turn: { seat: event.seat, version: event.version, shots: event.shots, startedAt: event.at },
        deadline: event.deadline,
        clockStartedAt: event.at,
        remindedAt: null,
        firstSeat: match.firstSeat ?? event.seat,
      };
    case 'WeaponUsed':
      return launch(match, event);
    case 'ShotFired':
      return landShot(match, event);
    case 'TurnSkipped':
      return {
        ...NO_TURN,
        ...inSeat(match, event.seat, ({ skips }) => ({
          skips: skips + 1,
          lastSkippedAt: event.at,
          movedAt: event.version,
        })),
      };
    case 'MatchPaused':
      return { pause: { seat: event.seat, version: event.version }, deadline: null };
    case 'MatchUnpaused':
      return { pause: null, turn: match.turn && { ...match.turn, startedAt: event.at } };
    case 'CaptainResigned': {
      const { seat, reason: resignation, version: outAt } = event;
      const { captains } = inSeat(match, seat, () => ({ resignation, outAt }));
      const turnGoesOn = match.turn?.seat !== seat && isContested(captains);
      return turnGoesOn ? { captains } : { ...NO_TURN, captains };
    }
    case 'MatchFinished':
      return finish(match, event);
    case 'RematchOffered':
      return inSeat(match, event.seat, () => ({ rematchOfferedAt: event.at }));
    case 'RematchWithdrawn':
      return inSeat(match, event.seat, () => ({ rematchOfferedAt: null }));
    case 'RematchStarted':
      return inRoom(match, { rematchId: event.matchId });
    case 'MatchRewound':
      // Going back is the work of `timeline`, which has already left the superseded events out.
      return {
        ...NO_TURN,
        pause: null,
        wasRewound: true,
        // Orders that were spent or replaced since must not come back, and play the same shots again.
        captains: match.captains.map((captain) => captain.with({ orders: null })),
      };
    case 'MatchVoided': {
      const { outcome } = match;
      return {
        ...inRoom(match, { isVoid: event.voided }),
        outcome: outcome && { ...outcome, counts: outcome.isFair && !event.voided },
      };
    }
    default:
      // A client can be sent a type from a later release, and skips it.
      event satisfies never;
      return {};
  }
}

function create(match: Match, event: MatchEvent<'MatchCreated'>): MatchChanges {
  const { preset, rules, format, rated, hostId, at: createdAt } = event;
  const { bestOf = null, previousId = null, branchOfId = null, listed = false } = event;
  const policy = policyOf(format, event);
  return {
    firstSeat: event.firstSeat ?? null,
    ...inRoom(match, {
      createdAt,
      preset,
      rules,
      lobbyRules: rules,
      format,
      policy,
      lettering: policy.host === 'screen' ? 'latin' : null,
      rated,
      listed,
      byChallenge: event.byChallenge ?? false,
      tournament: event.tournament ?? null,
      hunt: event.hunt ?? null,
      hostId,
      bestOf,
      previousId,
      branchOfId,
      firstSide: event.firstSide ?? null,
    }),
  };
}

function switchWeapons(match: Match, on: boolean): MatchChanges {
  const refit = on ? armed : unarmed;
  const rules = { ...match.rules, fleet: refit(match.rules.fleet) };
  const { crowd } = match.format;
  const format = { ...match.format, crowd: crowd && { ...crowd, fleet: refit(crowd.fleet) } };
  return inRoom(match, { rules, lobbyRules: rules, format });
}

function finish(match: Match, event: MatchEvent<'MatchFinished'>): MatchChanges {
  const { winner, layouts, salts, ratings, at, leavers = [] } = event;
  const { closed: wasClosed = false, aborted: wasAborted = false } = event;
  const isFair = winner !== null && !wasAborted && !match.wasRewound && match.branchOfId === null;
  return {
    ...NO_TURN,
    phase: 'finished',
    pause: null,
    outcome: {
      winner,
      placings: placingsOf(match.captains),
      at,
      isFair,
      counts: isFair && !match.isVoid,
      wasClosed,
      closedFor: event.closedFor ?? null,
      wasAborted,
      leavers,
      wasResigned: event.resigned ?? false,
      wasOverdue:
        event.overdue ?? match.captains.some(({ resignation }) => resignation === 'deadline'),
      memoryHelp: event.memoryHelp ?? null,
    },
    captains: match.captains.map((captain) => {
      const layout = layouts[captain.seat];
      return captain.with({
        orders: null,
        salt: salts[captain.seat] ?? null,
        rating: ratings?.[captain.seat] ?? null,
        sector: layout ? captain.sector.withLayout(layout) : captain.sector,
      });
    }),
  };
}
