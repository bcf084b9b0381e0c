import { computed, linkedSignal, type WritableSignal } from '@angular/core';
import { currentLanguage } from '@battleship/words';

/**
 * A passing word about the last thing that was done, such as a refusal. It cannot be put into other
 * words, so it goes when the language changes, and also when what it is `about` does.
 */
export function remark(about: () => unknown = () => undefined): WritableSignal<string> {
  const subject = computed(about);
  return linkedSignal({ source: () => [currentLanguage(), subject()], computation: () => '' });
}
