import { createAdapter } from '@socket.io/postgres-adapter';
import type { Server } from 'socket.io';
import { logFault } from '../log';
import { connectionTo } from '../storage/postgres-connection';
import type { Notes } from '../notes';
import { OnlineList } from './online-list';
import { Peers, type Attendance, type OnlineIds, type OnlineKind } from './peers';
import { Roster } from './roster';
import { SidePool } from './side-pool';

const HEARTBEAT_MS = 1000;
/** So many nearly always fit the 8,000 bytes of one notification. More go by way of a table. */
const NOTES_AT_ONCE = 60;

type Letter = [kind: keyof Notes, note: unknown];

/** Notes go by Socket.IO's adapter, over the database's notifications. Nobody is in charge. */
export class PostgresPeers extends Peers {
  readonly mayExist = true;
  private readonly pool: SidePool;
  private readonly roster: Roster;
  private readonly online: OnlineList;
  private readonly chores: (() => Promise<void>)[] = [];
  private readonly outbox: Letter[] = [];
  private server?: Server;
  private timer?: NodeJS.Timeout;
  private saving = Promise.resolve();
  private choring: Promise<unknown> | null = null;
  private isClosed = false;

  private readonly report = (error: unknown): void => {
    if (!this.isClosed) logFault('keeping in touch with other servers', error);
  };

  private constructor(url: string) {
    super();
    this.pool = new SidePool(url);
    this.roster = new Roster(this.pool, this.id, () => this.online.markUnsaved());
    this.online = new OnlineList(this.pool, this.id, () => this.roster.judgedAt);
  }

  static async join(url: string): Promise<PostgresPeers> {
    const peers = new PostgresPeers(await connectionTo(url));
    await peers.beat();
    return peers;
  }

  attach(server: Server): void {
    this.server = server;
    server.adapter(createAdapter(this.pool, { errorHandler: this.report }));
    server.on('notes', (letters: Letter[]) => {
      for (const [kind, note] of letters) this.listeners.emit(kind, note);
    });
  }

  tell<Kind extends keyof Notes>(kind: Kind, note: Notes[Kind]): void {
    if (this.outbox.push([kind, note]) > 1) return;
    setImmediate(() => {
      while (this.outbox.length > 0) {
        const letters = this.outbox.splice(0, NOTES_AT_ONCE);
        if (!this.isClosed) this.server?.serverSideEmit('notes', letters);
      }
    });
  }

  onHeartbeat(work: () => Promise<void>): void {
    this.chores.push(work);
  }

  liveIds(): Promise<string[]> {
    return this.roster.liveIds();
  }

  setAttendance(matchId: string, playerIds: readonly string[]): void {
    this.roster.set(matchId, playerIds);
    this.saveAttendance();
  }

  attendanceOf(matchIds: readonly string[]): Promise<Attendance> {
    return this.roster.elsewhere(matchIds);
  }

  silenceIn(matchId: string): Promise<number | null> {
    return this.roster.silenceIn(matchId);
  }

  setOnline(playerId: string, kind: OnlineKind | null): void {
    this.online.set(playerId, kind);
    this.saveOnline();
  }

  whoIsOnline(): Promise<OnlineIds> {
    return this.online.elsewhere();
  }

  onlineAmong(playerIds: readonly string[]): Promise<string[]> {
    return this.online.elsewhereAmong(playerIds);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await Promise.all([this.saving, this.choring]);
    await this.roster.leave().catch(() => undefined);
    // An adapter that was closed while still connecting has kept its connection, until closed again.
    const closing = setInterval(() => void this.server?.sockets.adapter.close(), 50);
    await this.pool.end().finally(() => clearInterval(closing));
  }

  /** Slow chores must not make the server look dead, so the next beat does not wait for them. */
  private async beat(): Promise<void> {
    this.online.expire();
    try {
      await this.roster.beat();
      this.saveAttendance();
      this.saveOnline();
      if (!this.isClosed) {
        this.choring ??= Promise.all(this.chores.map((chore) => chore().catch(this.report))).then(
          () => (this.choring = null),
        );
      }
    } catch (error) {
      this.outages.next();
      this.report(error);
    }
    if (!this.isClosed) this.timer = setTimeout(() => void this.beat(), HEARTBEAT_MS);
  }

  private saveOnline(): void {
    if (!this.isClosed) this.saving = this.saving.then(() => this.online.save()).catch(this.report);
  }

  private saveAttendance(): void {
    if (this.isClosed) return;
    this.saving = this.saving
      .then(async () => {
        for (const matchId of await this.roster.save()) this.tell('attendance', { matchId });
      })
      .catch(this.report);
  }
}
