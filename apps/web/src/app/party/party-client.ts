import { HttpClient } from '@battleship/client';
import type { Place } from '@battleship/contracts';
import type { Result } from '@battleship/engine';

/** The routes by which a party is asked for something from outside it. */
export class PartyClient extends HttpClient {
  waitForSeat(code: string, name: string): Promise<Result<Place>> {
    return this.call('POST parties/wait', { body: { code, name } });
  }

  reclaimSeat(code: string, playerId: string): Promise<Result<Place>> {
    return this.call('POST parties/reclaim', { body: { code, playerId } });
  }

  closeRoom(matchId: string): Promise<Result<unknown>> {
    return this.call('POST parties/:id/close', { params: { id: matchId } });
  }
}
