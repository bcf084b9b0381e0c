import { MatchLog, type Actor, type MatchEvent } from '@battleship/engine';

/** Who caused some events and, if they may send it again, the id that they gave the command. */
export interface Cause {
  readonly actor: string;
  readonly commandId: string | null;
}

export interface StoredEvent extends Cause {
  readonly event: MatchEvent;
}

export function causeOf(
  actor: Actor,
  sender: { commandId?: string; staffId?: string } = {},
): Cause {
  const { commandId = null, staffId } = sender;
  if (staffId !== undefined) return { actor: `staff:${staffId}`, commandId };
  switch (actor.kind) {
    case 'player':
      return { actor: `player:${actor.playerId}`, commandId };
    case 'ai':
      return { actor: `ai:${actor.seat}`, commandId };
    case 'system':
      return { actor: 'system', commandId };
  }
}

/** A match's committed events, and the commands that wrote them. */
export class StoredLog {
  log = MatchLog.EMPTY;
  private readonly versionByCommand = new Map<string, number>();

  add(stored: readonly StoredEvent[]): void {
    this.log = this.log.append(stored.map(({ event }) => event));
    for (const { actor, commandId, event } of stored) {
      if (commandId !== null) this.versionByCommand.set(`${actor} ${commandId}`, event.version);
    }
  }

  /** The last version that this command wrote, if it has been applied already. */
  versionWrittenBy({ actor, commandId }: Cause): number | undefined {
    return commandId === null ? undefined : this.versionByCommand.get(`${actor} ${commandId}`);
  }
}
