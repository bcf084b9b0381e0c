import { effect, inject, signal } from '@angular/core';
import { plainSentenceOf } from '@battleship/match-client/inbox';
import { TabCall } from '../show-in-tab';
import { Sound } from '../sound/sound';
import { onArrival } from './arrivals';
import { awaitsAnswer, callsToMove, Inbox } from './inbox';
import { isInFront } from './see-when-shown';

/** A tab in the background says in its title that a rival is waiting, and chimes if their match has begun. */
export function callBackForRivals(): void {
  const [inbox, sound, { words }] = [inject(Inbox), inject(Sound), inject(TabCall)];
  const inFront = isInFront();
  const callingId = signal('');
  onArrival((item) => {
    const hasBegun = item.type === 'challenge-accepted';
    if (inFront() || !(hasBegun || awaitsAnswer(item) || callsToMove(item))) return;
    callingId.set(item.id);
    if (hasBegun) sound.play('turn');
  });
  effect(() => {
    if (inFront()) callingId.set('');
    const item = inbox.unseen().find(({ id }) => id === callingId());
    words.set(item ? plainSentenceOf(item) : '');
  });
}
