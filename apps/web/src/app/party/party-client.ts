import { HttpClient } from '@battleship/client';
import type { Place } from '@battleship/contracts';
import type { Result } from '@battleship/engine';

/** The routes by which a party is asked for something from outside it. */
export class PartyClient extends HttpClient {
  waitForSeat(code: string, name: string): Promise<Result<Place>> {
    return this.request('POST', 'parties/wait', { code, name });
  }

  reclaimSeat(code: string, playerId: string): Promise<Result<Place>> {
    return this.request('POST', 'parties/reclaim', { code, playerId });
  }

  closeRoom(matchId: string): Promise<Result<unknown>> {
    return this.request('POST', `parties/${encodeURIComponent(matchId)}/close`);
  }
}
