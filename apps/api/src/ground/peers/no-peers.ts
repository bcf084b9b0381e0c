import { Peers, type Attendance, type OnlineIds } from './peers';

const NOBODY: Attendance = new Map();
const NOBODY_ONLINE: OnlineIds = { people: new Set(), bots: new Set() };
const nothing = (): void => undefined;

/** A server on SQLite has its database to itself. */
export class NoPeers extends Peers {
  readonly mayExist = false;
  readonly tell = nothing;
  readonly onHeartbeat = nothing;
  readonly setAttendance = nothing;
  readonly setOnline = nothing;
  readonly attach = nothing;

  liveIds(): Promise<string[]> {
    return Promise.resolve([this.id]);
  }

  attendanceOf(): Promise<Attendance> {
    return Promise.resolve(NOBODY);
  }

  silenceIn(): Promise<null> {
    return Promise.resolve(null);
  }

  whoIsOnline(): Promise<OnlineIds> {
    return Promise.resolve(NOBODY_ONLINE);
  }

  onlineAmong(): Promise<string[]> {
    return Promise.resolve([]);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
