/** Since when things have been there, for those that carry no time of their own. */
export class FirstSeen {
  private times = new Map<string, number>();

  /** Takes all that is there now, and forgets the rest. */
  look(keys: readonly string[], now: number): void {
    this.times = new Map(keys.map((key) => [key, this.times.get(key) ?? now]));
  }

  timeOf(key: string): number | undefined {
    return this.times.get(key);
  }
}
