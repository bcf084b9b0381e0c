import { accept } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Peers } from '../../ground/peers/peers';
import { Database } from '../../ground/storage/database';
import { MatchesService } from '../commands/matches.service';
import { readHeads } from '../log/event-store';
import { MatchCache } from '../log/match-cache';
import { Presence } from '../presence';
import { TurnScheduler } from '../scheduling/turn-scheduler';
import { Broadcaster } from '../sockets/broadcaster';
import { fault } from '../sockets/sockets';

const AT_ONCE = 1000;

/**
 * Follows what happens on other servers to the matches that are watched here: at once if a note
 * says so, and in any case at the next heartbeat.
 */
@Injectable()
export class PeerFollower implements OnModuleInit {
  constructor(
    private readonly peers: Peers,
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly matches: MatchesService,
    private readonly presence: Presence,
    private readonly broadcaster: Broadcaster,
    private readonly scheduler: TurnScheduler,
  ) {}

  onModuleInit(): void {
    const isWatched = (matchId: string): boolean => this.presence.watchersOf(matchId).size > 0;
    this.peers.on('commit', ({ matchId }) => {
      if (isWatched(matchId)) this.cache.refresh(matchId).catch(fault);
    });
    this.peers.on('attendance', ({ matchId }) => {
      if (isWatched(matchId)) this.checkAttendance([matchId]).catch(fault);
    });
    this.peers.onHeartbeat(async () => {
      const watched = this.presence.watched();
      while (watched.length > 0) {
        const some = watched.splice(0, AT_ONCE);
        await this.checkLogs(some);
        await this.checkAttendance(some);
      }
    });
  }

  private async checkLogs(matchIds: readonly string[]): Promise<void> {
    const behind = (await readHeads(this.database.read, matchIds)).filter(({ id, version }) =>
      [...this.presence.watchersOf(id).values()].some(
        (watcher) => watcher.version !== null && watcher.version < version,
      ),
    );
    await Promise.all(behind.map(({ id }) => this.cache.refresh(id)));
  }

  private async checkAttendance(matchIds: readonly string[]): Promise<void> {
    const attendance = await this.peers.attendanceOf(matchIds);
    const changed = matchIds.filter((id) =>
      this.presence.setElsewhere(id, attendance.get(id) ?? []),
    );
    await Promise.all(
      changed.map((matchId) => {
        this.scheduler.review(matchId);
        return this.matches.consult(matchId, ({ match }) => {
          this.broadcaster.tellPresence(matchId, match);
          return accept(null);
        });
      }),
    );
  }
}
