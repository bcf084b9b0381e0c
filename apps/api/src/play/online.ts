import { Injectable } from '@nestjs/common';
import { ConnectionGateway } from './gateways/connection.gateway';

/** Who has a socket open, on any server. */
@Injectable()
export class Online {
  constructor(private readonly connections: ConnectionGateway) {}

  async people(): Promise<ReadonlySet<string>> {
    return new Set(await this.connections.online(false));
  }

  /** Bots' own accounts. */
  async bots(): Promise<ReadonlySet<string>> {
    return new Set(await this.connections.online(true));
  }

  /** Those of these people and bots who are online. */
  async among(playerIds: readonly string[]): Promise<ReadonlySet<string>> {
    const [people, bots] = [await this.people(), await this.bots()];
    return new Set(playerIds.filter((id) => people.has(id) || bots.has(id)));
  }
}
