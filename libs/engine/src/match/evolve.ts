import { policyOf } from '../rules/policy';
import type { MatchEvent } from '../log/events';
import { Captain } from './captain';
import type { Match } from './match';
import { evolveSeating } from './seating';
import { Sector } from './sector';

const NO_TURN = { turn: null, deadline: null, awaitsArrival: false } as const;

/** The match after one more event, whole or redacted. It never needs dice, a clock or a rule check. */
export function evolve(match: Match, event: MatchEvent): Match {
  const next = apply(match, event);
  const phaseSince = next.phase === match.phase ? match.phaseSince : event.version;
  return next.with({ version: event.version, updatedAt: event.at, phaseSince });
}

function apply(match: Match, event: MatchEvent): Match {
  switch (event.type) {
    case 'MatchCreated': {
      const { preset, rules, format, rated, hostId, at: createdAt } = event;
      const { bestOf = null, previousId = null, firstSeat = null, listed = false } = event;
      return match
        .with({ preset, rules, lobbyRules: rules, format, rated, hostId, createdAt })
        .with({ policy: policyOf(format) })
        .with({ bestOf, previousId, firstSeat, listed, branchOfId: event.branchOfId ?? null });
    }
    case 'CaptainJoined':
    case 'SeatChanged':
    case 'CaptainLeft':
    case 'SeatRequested':
    case 'RequestEnded':
      return evolveSeating(match, event);
    case 'ClockChanged': {
      const rules = { ...match.rules, clockSeconds: event.clockSeconds };
      return match.with({ rules, lobbyRules: rules });
    }
    case 'RoomLocked':
      return match.with({ isLocked: event.locked });
    case 'RoomClosed':
      return match.with({ closure: event.lapsed ? 'lapsed' : 'closed', requests: [] });
    case 'LobbyReopened':
      return match.with({
        ...NO_TURN,
        phase: 'lobby',
        rules: match.lobbyRules,
        pause: null,
        captains: match.captains.map(({ seat, occupant, seatedAt, heldSince }) =>
          new Captain(seat, occupant, Sector.empty(match.lobbyRules)).with({ seatedAt, heldSince }),
        ),
      });
    case 'HostChanged':
      return match.with({ hostId: event.hostId });
    case 'PlacementStarted':
      return match.with({
        phase: 'placement',
        placementVersion: event.version,
        isPastDailyLimit: event.pastDailyLimit ?? false,
        rules: event.rules,
        captains: match.captains.map((captain) =>
          captain.with({ sector: Sector.empty(event.rules) }),
        ),
      });
    case 'FleetPlaced':
      return match.withCaptain(event.seat, (captain) =>
        captain.with({
          placements: captain.placements + 1,
          // A layout that the viewer may not see replaces any that they saw while the seat was theirs.
          sector: Sector.empty(match.rules).withLayout(event.layout ?? []),
        }),
      );
    case 'CaptainReady':
      return match.withCaptain(event.seat, (captain) => captain.with({ isReady: true }));
    case 'BattleStarted':
      return match.with({
        ...NO_TURN,
        phase: 'battle',
        captains: match.captains.map((captain) =>
          captain.with({
            seal: event.seals[captain.seat] ?? null,
            salt: event.salts?.[captain.seat] ?? null,
          }),
        ),
      });
    case 'ClockStarted':
      return match.with({
        deadline: event.deadline,
        clockStartedAt: event.at,
        awaitsArrival: event.awaitsArrival ?? false,
      });
    case 'TurnStarted':
      return match.with({
        turn: { seat: event.seat, version: event.version, shots: event.shots, startedAt: event.at },
        deadline: event.deadline,
        clockStartedAt: event.at,
        firstSeat: match.firstSeat ?? event.seat,
      });
    case 'ShotFired':
      return landShot(match, event);
    case 'TurnSkipped':
      return match
        .withCaptain(event.seat, (captain) =>
          captain.with({ skips: captain.skips + 1, lastSkippedAt: event.at }),
        )
        .with(NO_TURN);
    case 'MatchPaused':
      return match.with({ pause: { seat: event.seat, version: event.version }, deadline: null });
    case 'MatchUnpaused':
      return match.with({
        pause: null,
        turn: match.turn && { ...match.turn, startedAt: event.at },
      });
    case 'CaptainResigned': {
      const next = match.withCaptain(event.seat, (captain) =>
        captain.with({ resignation: event.reason }),
      );
      return next.turn?.seat === event.seat || next.afloat.length < 2 ? next.with(NO_TURN) : next;
    }
    case 'MatchFinished':
      return finish(match, event);
    case 'RematchOffered':
      return match.withCaptain(event.seat, (captain) =>
        captain.with({ rematchOfferedAt: event.at }),
      );
    case 'RematchWithdrawn':
      return match.withCaptain(event.seat, (captain) => captain.with({ rematchOfferedAt: null }));
    case 'RematchStarted':
      return match.with({ rematchId: event.matchId });
    case 'MatchRewound':
      // Going back is the work of `timeline`, which has already left the superseded events out.
      return match.with({ ...NO_TURN, pause: null, wasRewound: true });
    case 'MatchVoided': {
      const { outcome } = match;
      return match.with({
        isVoid: event.voided,
        outcome: outcome && { ...outcome, counts: outcome.isFair && !event.voided },
      });
    }
    default:
      // A client can be sent a type from a later release, and skips it.
      event satisfies never;
      return match;
  }
}

function landShot(match: Match, shot: MatchEvent<'ShotFired'>): Match {
  const shots = match.salvo?.shots ?? match.shotsAt(shot.target);
  const landed = (match.salvo?.landed ?? 0) + 1;
  const isLast = landed >= shots;
  const captains = match.captains.map((captain) => {
    if (captain.seat === shot.target) {
      const sector = captain.sector.withImpact(shot);
      return captain.with({ sector: isLast ? sector.withFreeWater(shots) : sector });
    }
    if (captain.seat !== shot.seat) return captain;
    return captain.with({
      shots: captain.shots + 1,
      hits: captain.hits + (shot.result === 'miss' ? 0 : 1),
      hasAimed: captain.hasAimed || !shot.auto,
      timeouts: shot.auto ? captain.timeouts + (isLast ? 1 : 0) : 0,
      skips: 0,
    });
  });
  return match.with({
    captains,
    turn: null,
    deadline: null,
    salvo: isLast ? null : { shots, landed },
  });
}

function finish(match: Match, event: MatchEvent<'MatchFinished'>): Match {
  const { winner, layouts, salts, ratings, at, leavers = [] } = event;
  const { closed: wasClosed = false, aborted: wasAborted = false } = event;
  const isFair = winner !== null && !wasAborted && !match.wasRewound && match.branchOfId === null;
  return match.with({
    ...NO_TURN,
    phase: 'finished',
    pause: null,
    outcome: {
      winner,
      at,
      isFair,
      counts: isFair && !match.isVoid,
      wasClosed,
      wasAborted,
      leavers,
    },
    captains: match.captains.map((captain) => {
      const layout = layouts[captain.seat];
      return captain.with({
        salt: salts[captain.seat] ?? null,
        rating: ratings?.[captain.seat] ?? null,
        sector: layout ? captain.sector.withLayout(layout) : captain.sector,
      });
    }),
  });
}
