import { LiveAnnouncer } from '@angular/cdk/a11y';
import { afterNextRender, inject } from '@angular/core';

/** A screen reader is told when the coach's words change, but not of those that a new screen brings. */
export function sayOnArrival(
  said: () => { readonly words: string; readonly detail?: string },
): void {
  const announcer = inject(LiveAnnouncer);
  afterNextRender(() => {
    const { words, detail = '' } = said();
    void announcer.announce([words, detail].join(' '));
  });
}
