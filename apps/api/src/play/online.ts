import { Injectable } from '@nestjs/common';
import { Peers, type OnlineIds, type OnlineKind } from '../ground/peers/peers';
import type { Session } from '../identity/sessions/sessions.service';

/** Who has a socket open, on any server. A token that acts for a person does not put them online. */
@Injectable()
export class Online {
  /** How many sockets each has on this server. */
  private readonly here: Record<OnlineKind, Map<string, number>> = {
    people: new Map(),
    bots: new Map(),
  };
  /** Shared by all who ask, until somebody comes or goes here, or the others are looked at again. */
  private known: { readonly elsewhere: OnlineIds; readonly all: OnlineIds } | null = null;

  constructor(private readonly peers: Peers) {}

  /** Counts a socket, until what this returns is called. */
  enter({ player, isBot }: Session): () => void {
    if (isBot && !player.bot) return () => undefined;
    const kind = player.bot ? 'bots' : 'people';
    this.count(kind, player.id, 1);
    return () => this.count(kind, player.id, -1);
  }

  /** What it says of other servers may be a second old. */
  async people(): Promise<ReadonlySet<string>> {
    return (await this.all()).people;
  }

  /** Bots' own accounts. */
  async bots(): Promise<ReadonlySet<string>> {
    return (await this.all()).bots;
  }

  /** Those of these people and bots who are online now. If it cannot find out, it throws. */
  async among(playerIds: readonly string[]): Promise<ReadonlySet<string>> {
    const isHere = (id: string): boolean => this.here.people.has(id) || this.here.bots.has(id);
    const wereHere = playerIds.filter(isHere);
    const elsewhere = await this.peers.onlineAmong(playerIds.filter((id) => !isHere(id)));
    // Somebody may have come here while the others were asked.
    return new Set([...wereHere, ...elsewhere, ...playerIds.filter(isHere)]);
  }

  private async all(): Promise<OnlineIds> {
    const elsewhere = await this.peers.whoIsOnline();
    if (this.known?.elsewhere !== elsewhere) {
      const both = (kind: OnlineKind): Set<string> =>
        new Set([...this.here[kind].keys(), ...elsewhere[kind]]);
      this.known = { elsewhere, all: { people: both('people'), bots: both('bots') } };
    }
    return this.known.all;
  }

  private count(kind: OnlineKind, playerId: string, change: 1 | -1): void {
    const before = this.here[kind].get(playerId) ?? 0;
    const sockets = before + change;
    if (sockets > 0) this.here[kind].set(playerId, sockets);
    else this.here[kind].delete(playerId);
    if (before > 0 && sockets > 0) return;
    this.known = null;
    this.peers.setOnline(playerId, sockets > 0 ? kind : null);
  }
}
