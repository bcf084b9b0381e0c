import type { Lobby } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import { RATES } from '../../identity/access/rate-limits';
import { Route, type Call } from '../../identity/access/route';
import { SharedLobby } from './shared-lobby';

/** The page asks every two seconds, and a school's newcomers share one address. */
const LOBBY_LIMIT = { default: { limit: RATES.readsOfAddress } };

@Controller()
export class LobbyController {
  constructor(private readonly lobby: SharedLobby) {}

  @Route('GET lobby')
  @Throttle(LOBBY_LIMIT)
  look({ caller }: Call<'GET lobby'>): Promise<Lobby> {
    return this.lobby.seenBy(caller?.player.id ?? null);
  }
}
