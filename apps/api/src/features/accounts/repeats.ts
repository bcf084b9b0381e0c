import type { Visitor } from '../../identity/sessions/visitor';

/** Lets a request that comes again while the first is under way have the first one's reply. */
export class Repeats<Reply> {
  private readonly underWay = new Map<string, Promise<Reply>>();

  once({ fingerprint }: Visitor, work: () => Promise<Reply>): Promise<Reply> {
    const reply =
      this.underWay.get(fingerprint) ?? work().finally(() => this.underWay.delete(fingerprint));
    this.underWay.set(fingerprint, reply);
    return reply;
  }
}
