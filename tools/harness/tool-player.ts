import { chooseMove } from '@battleship/ai';
import { HttpClient, SocketClient } from '@battleship/client';
import type { SignedIn } from '@battleship/contracts';
import {
  dealLayout,
  randomBelow,
  type AiLevel,
  type CaptainCommand,
  type MatchLog,
  type Random,
  type Result,
} from '@battleship/engine';

export function must<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(`${result.code}: ${result.message}`);
}

/** A player for a tool to play as. */
export class ToolPlayer extends HttpClient {
  readonly id: string;
  readonly token: string;

  constructor(
    readonly url: string,
    { player, token }: SignedIn,
  ) {
    super({ url, token });
    this.id = player.id;
    this.token = token;
  }

  /** An account if there is a password, and otherwise a guest. */
  static async create(url: string, name?: string, password?: string): Promise<ToolPlayer> {
    const http = new HttpClient({ url });
    return new ToolPlayer(
      url,
      must<SignedIn>(
        await (name && password ? http.signUp({ name, password }) : http.createGuest({ name })),
      ),
    );
  }

  connect(): SocketClient {
    return new SocketClient({ url: this.url, token: this.token });
  }
}

/** What a player would do next in a match, if anything, aiming as an AI of this level does. */
export function nextCommand(
  log: MatchLog,
  playerId: string,
  level: AiLevel,
  random: Random,
): CaptainCommand | null {
  const { match, events } = log;
  const captain = match.captainOf(playerId);
  if (!captain) return null;
  if (match.phase === 'placement' && !captain.isReady)
    return captain.hasPlaced
      ? { type: 'ready' }
      : { type: 'place', layout: dealLayout(match.rules, random) };
  return match.turn?.seat === captain.seat
    ? chooseMove({ level, events, seed: randomBelow(random, 2 ** 31) })
    : null;
}
