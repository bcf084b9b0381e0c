import type { Me } from '@battleship/contracts';
import { NOBODY } from '@battleship/contracts/plain';
import { ownName } from './base';

/**
 * A browser's tabs share one cookie, which any of them can change. This is what an app knows of that.
 * A program that has a token of its own needs none of it.
 */
export interface Tab {
  /** Who it shows as signed in: `null` for nobody, and `undefined` if it does not know. */
  playerId(): string | null | undefined;
  /** One of its own requests has signed a player in or out, or renamed them. */
  become(me: Me | null): void;
  /** Somebody else may be signed in by now. */
  askAgain(): void;
}

let following: { readonly tab: Tab; readonly tellOthers: () => void } | undefined;

/** Has every client in this app act only for the tab's player, until the returned function is called. */
export function followSignIn(tab: Tab): () => void {
  const others = new BroadcastChannel(ownName('battleship.sign-in'));
  others.onmessage = () => tab.askAgain();
  following = { tab, tellOthers: () => others.postMessage(null) };
  return () => {
    others.close();
    if (following?.tab === tab) following = undefined;
  };
}

/** The player whom a request by cookie is meant for, if that is known. */
export function meantPlayer(): string | undefined {
  const playerId = following?.tab.playerId();
  return playerId === null ? NOBODY : playerId;
}

export function announceSignIn(me: Me | null): void {
  following?.tab.become(me);
  following?.tellOthers();
}

/** A refusal may be the first sign that the cookie has changed, or what is asked of its player. */
export function heedRefusal(code: string): void {
  const hasLeft = ['not-signed-in', 'banned'].includes(code) && following?.tab.playerId();
  if (['other-player', 'two-step-required'].includes(code) || hasLeft) following?.tab.askAgain();
}
