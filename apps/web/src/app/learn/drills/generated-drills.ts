import { computed, DestroyRef, inject, signal } from '@angular/core';
import type { Drill } from '@battleship/ai';

/** Enough that a quick player does not wait on a slow phone. */
const KEPT_READY = 3;

/** A stock of generated drills, which a web worker keeps full. Make it where `inject` can be called. */
export class GeneratedDrills {
  private readonly stock = signal<readonly Drill[]>([]);
  private readonly failed = signal(false);
  private worker?: Worker;

  /** `undefined` while the worker is behind. */
  readonly first = computed(() => this.stock().at(0));
  /** The worker's code could not be fetched, or it broke. */
  readonly hasFailed = this.failed.asReadonly();

  constructor() {
    this.start();
    inject(DestroyRef).onDestroy(() => this.worker?.terminate());
  }

  start(): void {
    this.worker?.terminate();
    this.failed.set(false);
    const worker = new Worker(new URL('./drill.worker', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Drill>) =>
      this.stock.update((stock) => [...stock, data]);
    worker.onerror = () => this.failed.set(true);
    for (let ready = this.stock().length; ready < KEPT_READY; ready++) worker.postMessage(null);
    this.worker = worker;
  }

  dropFirst(): void {
    this.stock.update((stock) => stock.slice(1));
    this.worker?.postMessage(null);
  }
}
