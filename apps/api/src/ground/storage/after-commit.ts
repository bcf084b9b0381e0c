import type { EntityManager } from 'typeorm';
import type { Announce, Notes } from '../notes';
import type { Write } from './backend';

/** A note that waits for its write to be committed. */
export type Announcement = (peers: { announce: Announce }) => void;

/** Those of the write that is running on each connection. */
const waiting = new WeakMap<EntityManager, Announcement[]>();

/** Part of a write: tells every server once it is committed, and nobody if it fails. */
export function announceAfterCommit<Kind extends keyof Notes>(
  manager: EntityManager,
  kind: Kind,
  note: Notes[Kind],
): void {
  waiting.get(manager)?.push((peers) => peers.announce(kind, note));
}

/** Runs a write, and gives what it has to announce. */
export async function withAnnouncements<T>(
  manager: EntityManager,
  write: Write<T>,
): Promise<[T, Announcement[]]> {
  const announcements: Announcement[] = [];
  waiting.set(manager, announcements);
  try {
    return [await write(manager), announcements];
  } finally {
    waiting.delete(manager);
  }
}
