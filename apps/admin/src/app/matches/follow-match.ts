import { SocketClient } from '@battleship/client';
import type { Inspection } from '@battleship/contracts';
import { concatMap, defer, finalize, type Observable } from 'rxjs';
import type { AdminClient } from '../admin-client';

export interface Followed {
  readonly inspection?: Inspection;
  readonly problem: string;
}

/**
 * A match's log from one vantage, again whenever it grows. The socket is an onlooker's, and only says
 * when to ask for the rest: hidden fleets come by the audited request alone.
 */
export function followMatch(api: AdminClient, matchId: string, as: string): Observable<Followed> {
  return defer(() => {
    const socket = new SocketClient();
    let inspection: Inspection | undefined;
    return socket.watch(matchId, 'onlooker').pipe(
      concatMap(async (update): Promise<Followed> => {
        const known = inspection?.entries ?? [];
        if (!update.ok) return { inspection, problem: update.message };
        if (update.value.version <= known.length) return { inspection, problem: '' };
        const rest = await api.inspect(matchId, as, known.length);
        if (!rest.ok)
          return {
            inspection: rest.code === 'own-match' ? undefined : inspection,
            problem: rest.message,
          };
        const { match, entries, names } = rest.value;
        inspection = {
          match,
          entries: [...known, ...entries],
          names: { ...inspection?.names, ...names },
        };
        return { inspection, problem: '' };
      }),
      finalize(() => socket.close()),
    );
  });
}
