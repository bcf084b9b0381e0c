import { squareIndex, type Square } from '@battleship/engine';
import { Wire } from '../wire';
import { Duel, RULES, shipsOf, type Script } from './duel';

async function post(url: string, path: string, body: object): Promise<Record<string, string>> {
  const response = await fetch(`${url}/games/battleship/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  const read: (text: string) => Record<string, string> = JSON.parse;
  return read(await response.text());
}

/** It has no acknowledgement: a move is answered by the new state, which both players are sent. */
export class BoardgameDuel extends Duel {
  private constructor(
    script: Script,
    balancer: readonly [Wire, Wire],
    private readonly matchId: string,
    private readonly credentials: readonly string[],
  ) {
    super(script, balancer);
  }

  static async open(url: string, script: Script): Promise<BoardgameDuel> {
    const setupData = script.layouts.map((layout) =>
      shipsOf(layout).map((ship) => ship.map((square) => squareIndex(square, RULES.size))),
    );
    const { matchID = '' } = await post(url, 'create', { numPlayers: 2, setupData });
    const credentials: string[] = [];
    const join = async (playerID: string): Promise<Wire> => {
      const joined = await post(url, `${matchID}/join`, { playerID, playerName: playerID });
      credentials.push(joined.playerCredentials ?? '');
      const wire = await Wire.open(url, {}, '/battleship');
      wire.emit('sync', matchID, playerID, joined.playerCredentials, 2);
      await wire.hears('"matchData"');
      return wire;
    };
    return new BoardgameDuel(script, [await join('0'), await join('1')], matchID, credentials);
  }

  protected async shoot(captain: 0 | 1, square: Square): Promise<void> {
    const told = this.balancer.map((wire) => wire.hears(this.isOver ? '"gameover"' : '"update"'));
    const playerID = String(captain);
    const args = [squareIndex(square, RULES.size)];
    const payload = { type: 'fire', args, playerID, credentials: this.credentials[captain] };
    const action = { type: 'MAKE_MOVE', payload };
    this.balancer[captain].emit('update', action, this.fired - 1, this.matchId, playerID);
    await Promise.all(told);
  }
}
