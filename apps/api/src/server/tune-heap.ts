import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const SMALL_HEAP_BYTES = 170e6;

/**
 * On a machine with much memory V8 lets its heap grow to four times what is in use, and marks it
 * with four threads, which on two cores crowd out the event loop. It reads these flags at each
 * collection, so they can be set once it is running.
 */
export function tuneHeap(): void {
  setFlagsFromString('--concurrent-marking-max-worker-num=1');
  setInterval(() => {
    // A small heap may grow freely, or it would be collected all the time.
    const isSmall = getHeapStatistics().used_heap_size < SMALL_HEAP_BYTES;
    setFlagsFromString(`--heap-growing-percent=${isSmall ? 120 : 35}`);
  }, 1000).unref();
}
