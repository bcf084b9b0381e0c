import { computed, effect, signal, untracked, type Signal } from '@angular/core';
import type { AimReview } from '@battleship/ai';
import type { Duel } from '../match/duel';

export interface ReviewedAim {
  /** One for each captain who fired, and none until they have been worked out. */
  readonly reviews: Signal<readonly AimReview[]>;
  readonly hasFailed: Signal<boolean>;
}

/**
 * A finished match's accuracy and luck. They are the review's figures, but worked out in this browser:
 * the server reviews about one match a second, and most results are never reviewed.
 */
export function reviewedAim(finished: Signal<Duel>, isWanted: () => boolean): ReviewedAim {
  const [reviews, hasFailed] = [signal<readonly AimReview[]>([]), signal(false)];
  // An offer of a rematch lengthens the log, and changes no figure.
  const finishedAt = computed(() => finished().match.outcome?.at);
  effect((onCleanup) => {
    finishedAt();
    reviews.set([]);
    hasFailed.set(false);
    if (!isWanted()) return;
    const worker = new Worker(new URL('./aim.worker', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<readonly AimReview[]>) => reviews.set(data);
    worker.onerror = () => hasFailed.set(true);
    worker.postMessage(untracked(finished).events);
    onCleanup(() => worker.terminate());
  });
  return { reviews, hasFailed };
}
