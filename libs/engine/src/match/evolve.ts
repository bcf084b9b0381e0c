import type { MatchEvent } from '../log/events';
import { Captain } from './captain';
import type { Match } from './match';
import { Sector } from './sector';

const NO_TURN = { turn: null, deadline: null } as const;

/** The match after one more event, whole or redacted. It never needs dice, a clock or a rule check. */
export function evolve(match: Match, event: MatchEvent): Match {
  return apply(match, event).with({ version: event.version, updatedAt: event.at });
}

function apply(match: Match, event: MatchEvent): Match {
  switch (event.type) {
    case 'MatchCreated': {
      const { preset, rules, format, rated, hostId, at: createdAt } = event;
      const { bestOf = null, previousId = null, firstSeat = null } = event;
      return match
        .with({ preset, rules, format, rated, hostId, createdAt })
        .with({ bestOf, previousId, firstSeat });
    }
    case 'CaptainJoined': {
      const joined = new Captain(event.seat, event, Sector.empty(match.rules));
      return match.with({ captains: [...match.captains, joined].sort((a, b) => a.seat - b.seat) });
    }
    case 'SeatChanged':
      return match.withCaptain(event.seat, (captain) =>
        captain.with({ playerId: event.playerId ?? null, ai: event.ai ?? null }),
      );
    case 'CaptainLeft':
      return match.with({ captains: match.captains.filter(({ seat }) => seat !== event.seat) });
    case 'PlacementStarted':
      return match.with({
        phase: 'placement',
        rules: event.rules,
        captains: match.captains.map((captain) =>
          captain.with({ sector: Sector.empty(event.rules) }),
        ),
      });
    case 'FleetPlaced':
      return match.withCaptain(event.seat, (captain) =>
        captain.with({
          hasPlaced: true,
          sector: event.layout ? captain.sector.withLayout(event.layout) : captain.sector,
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
      return match.with({ deadline: event.deadline });
    case 'TurnStarted':
      return match.with({
        turn: { seat: event.seat, version: event.version, shots: event.shots, startedAt: event.at },
        deadline: event.deadline,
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
    case 'CaptainResigned': {
      const next = match.withCaptain(event.seat, (captain) =>
        captain.with({ resignation: event.reason }),
      );
      return next.turn?.seat === event.seat || next.afloat.length < 2 ? next.with(NO_TURN) : next;
    }
    case 'MatchFinished':
      return finish(match, event);
    case 'RematchOffered':
      return match.withCaptain(event.seat, (captain) => captain.with({ wantsRematch: true }));
    case 'RematchStarted':
      return match.with({ rematchId: event.matchId });
    case 'MatchRewound':
      // Going back is the work of `timeline`, which has already left the superseded events out.
      return match.with({ ...NO_TURN, wasRewound: true });
  }
}

function landShot(match: Match, shot: MatchEvent<'ShotFired'>): Match {
  const shots = match.salvo?.shots ?? match.shotsAt(shot.target);
  const landed = (match.salvo?.landed ?? 0) + 1;
  const isLast = landed >= shots;
  return match
    .withCaptain(shot.seat, (shooter) =>
      shooter.with({
        shots: shooter.shots + 1,
        hits: shooter.hits + (shot.result === 'miss' ? 0 : 1),
        timeouts: shot.auto ? shooter.timeouts + (isLast ? 1 : 0) : 0,
        skips: 0,
      }),
    )
    .withCaptain(shot.target, (target) => {
      const sector = target.sector.withImpact(shot);
      return target.with({ sector: isLast ? sector.withFreeWater(shots) : sector });
    })
    .with({ ...NO_TURN, salvo: isLast ? null : { shots, landed } });
}

function finish(match: Match, { winner, layouts, salts, at }: MatchEvent<'MatchFinished'>): Match {
  return match.with({
    ...NO_TURN,
    phase: 'finished',
    outcome: { winner, at, counts: winner !== null && !match.wasRewound },
    captains: match.captains.map((captain) => {
      const layout = layouts[captain.seat];
      return captain.with({
        salt: salts[captain.seat] ?? null,
        sector: layout ? captain.sector.withLayout(layout) : captain.sector,
      });
    }),
  });
}
