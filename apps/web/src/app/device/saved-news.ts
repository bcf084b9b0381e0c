import { ownName } from '@battleship/client/base';

const CHANNEL = ownName('battleship.matches');

/** Tells every tab, this one included, that a saved match has changed. */
export function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Calls the listener at each such word, until the returned function is called. */
export function onSavedChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}
