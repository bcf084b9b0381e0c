import { randomUUID } from 'node:crypto';
import type { Square } from '@battleship/engine';
import { Wire } from '../wire';
import { Duel, type Script } from './duel';

export class RelayedDuel extends Duel {
  static async open(url: string, script: Script): Promise<RelayedDuel> {
    const auth = { room: randomUUID() };
    return new RelayedDuel(script, await Promise.all([Wire.open(url, auth), Wire.open(url, auth)]));
  }

  protected async shoot(captain: 0 | 1, square: Square): Promise<void> {
    const told = this.balancer[captain === 0 ? 1 : 0].hears('shot');
    await this.balancer[captain].ask('shot', square);
    await told;
  }
}
