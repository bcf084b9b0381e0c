import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with much memory V8 lets its heap grow to four times what is in use, and marks it
 * with four threads, which on two cores crowd out the event loop. It reads these flags at each
 * collection, so they can be set once it is running.
 */
export function tuneHeap(): void {
  setFlagsFromString('--heap-growing-percent=40');
  setFlagsFromString('--concurrent-marking-max-worker-num=1');
}
