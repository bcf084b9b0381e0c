import { Peers, type Attendance } from './peers';

const NOBODY: Attendance = new Map();
const nothing = (): void => undefined;

/** A server on SQLite has its database to itself. */
export class NoPeers extends Peers {
  readonly mayExist = false;
  readonly tell = nothing;
  readonly onHeartbeat = nothing;
  readonly setAttendance = nothing;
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

  whoIsOnline(): Promise<string[]> {
    return Promise.resolve([]);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
