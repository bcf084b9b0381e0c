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

/** A log that cannot be read. It says where, and never what the log holds. */
export class DamagedLog extends Error {}

/** A match's committed events, and the commands that wrote them. */
export class StoredLog {
  log = MatchLog.EMPTY;
  /** It has never been read, or a write has failed that may have been committed all the same. */
  mayBeBehind = true;
  private readonly versionsByActor = new Map<string, Map<string, number>>();

  /** Takes on all that the database holds past its version. */
  add(stored: readonly StoredEvent[]): void {
    try {
      if (stored.length > 0) this.log = this.log.append(stored.map(({ event }) => event));
    } catch {
      throw new DamagedLog(`the events past version ${this.log.version} do not replay`);
    }
    for (const entry of stored) this.remember(entry, entry.event.version);
    this.mayBeBehind = false;
  }

  /** Takes on what one command has just committed. */
  advance(log: MatchLog, cause: Cause): void {
    this.log = log;
    this.remember(cause, log.version);
  }

  /** The last version that this command wrote, if it has been applied already. */
  versionWrittenBy({ actor, commandId }: Cause): number | undefined {
    return commandId === null ? undefined : this.versionsByActor.get(actor)?.get(commandId);
  }

  private remember({ actor, commandId }: Cause, version: number): void {
    if (commandId === null) return;
    const versions = this.versionsByActor.get(actor) ?? new Map<string, number>();
    this.versionsByActor.set(actor, versions.set(commandId, version));
  }
}
