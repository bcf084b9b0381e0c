/**
 * Runs a few jobs at once, and takes their owners in turn, each owner's in order. However many jobs
 * one owner has, another's waits for at most one of them to end.
 */
export class FairQueue {
  /** The jobs that wait, with the owner whose turn is next first. */
  private readonly lines = new Map<string, (() => void)[]>();
  /** Jobs that nobody waits for, which go after all of those. */
  private readonly spare: (() => void)[] = [];
  private running = 0;

  constructor(private readonly atOnce: number) {}

  waitingOf(owner: string): number {
    return this.lines.get(owner)?.length ?? 0;
  }

  async run<T>(owner: string, job: () => Promise<T>): Promise<T> {
    if (this.running < this.atOnce) this.running++;
    else await this.turnOf(owner);
    try {
      return await job();
    } finally {
      // Whoever came while this job ran goes before its owner's next.
      this.sendToBack(owner);
      this.handOn();
    }
  }

  /** Runs a job only when no owner's is waiting. */
  async runWhenFree<T>(job: () => Promise<T>): Promise<T> {
    if (this.running < this.atOnce) this.running++;
    else await new Promise<void>((begin) => this.spare.push(begin));
    try {
      return await job();
    } finally {
      this.handOn();
    }
  }

  private turnOf(owner: string): Promise<void> {
    const line = this.lines.get(owner) ?? [];
    this.lines.set(owner, line);
    return new Promise((begin) => line.push(begin));
  }

  private handOn(): void {
    const [next] = this.lines;
    if (!next) {
      const begin = this.spare.shift();
      if (begin) begin();
      else this.running--;
      return;
    }
    const [owner, line] = next;
    line.shift()?.();
    this.sendToBack(owner);
  }

  private sendToBack(owner: string): void {
    const line = this.lines.get(owner);
    this.lines.delete(owner);
    if (line?.length) this.lines.set(owner, line);
  }
}
