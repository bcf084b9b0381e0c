import { SocketClient } from '@battleship/client';
import { defer, filter, finalize, map, merge, type Observable } from 'rxjs';

/**
 * Speaks whenever the player's open matches may have changed, with the id of one that has come to
 * wait for them. It has a file of its own so that the first screen need not load Socket.IO.
 */
export function followNews(): Observable<string | null> {
  return defer(() => {
    const socket = new SocketClient();
    const news$ = socket.news().pipe(map(({ matchId, yourTurn }) => (yourTurn ? matchId : null)));
    const turning$ = socket.state$.pipe(
      filter((state) => state === 'connected' || state === 'closed'),
      map(() => null),
    );
    return merge(news$, turning$).pipe(finalize(() => socket.close()));
  });
}
