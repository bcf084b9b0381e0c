import { SocketClient } from '@battleship/client';
import type { Inspection } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { problemIn, untilAnswered } from '@battleship/ui';
import { concatMap, defer, finalize, map, of, type Observable } from 'rxjs';
import type { HttpClient } from '@battleship/client';

export interface Followed {
  readonly inspection?: Inspection;
  readonly problem: string;
  /** The date of a hunt that the caller may not look into yet. */
  readonly secretDate?: string;
}

function extended(known: Inspection | undefined, rest: Result<Inspection>): Inspection | undefined {
  if (!rest.ok) return rest.code === 'own-match' ? undefined : known;
  const { entries, names } = rest.value;
  return {
    ...rest.value,
    entries: [...(known?.entries ?? []), ...entries],
    names: { ...known?.names, ...names },
  };
}

/**
 * A match's log from one vantage, again whenever it grows. The socket is an onlooker's, and only says
 * when to ask for the rest: hidden fleets come by the audited request alone.
 */
export function followMatch(api: HttpClient, matchId: string, as: string): Observable<Followed> {
  return defer(() => {
    const socket = new SocketClient();
    let inspection: Inspection | undefined;
    return socket.watch(matchId, 'onlooker').pipe(
      concatMap((update): Observable<Result<unknown>> => {
        const after = inspection?.entries.length ?? 0;
        if (!update.ok || update.value.version <= after) return of(update);
        return untilAnswered(() =>
          api.call('GET admin/matches/:id', { params: { id: matchId }, query: { as, after } }),
        ).pipe(
          map((rest) => {
            inspection = extended(inspection, rest);
            return rest;
          }),
        );
      }),
      map((last) => ({
        inspection,
        problem: problemIn(last),
        secretDate: last.ok ? undefined : last.date,
      })),
      finalize(() => socket.close()),
    );
  });
}
