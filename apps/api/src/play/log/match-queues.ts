/** Runs each match's work one piece at a time, and different matches side by side. */
export class MatchQueues {
  private readonly tails = new Map<string, Promise<void>>();

  run<T>(matchId: string, work: () => Promise<T>): Promise<T> {
    const result = (this.tails.get(matchId) ?? Promise.resolve()).then(work);
    const forget = (): void => {
      if (this.tails.get(matchId) === tail) this.tails.delete(matchId);
    };
    const tail = result.then(forget, forget);
    this.tails.set(matchId, tail);
    return result;
  }

  async idle(): Promise<void> {
    while (this.tails.size > 0) await Promise.all(this.tails.values());
  }
}
