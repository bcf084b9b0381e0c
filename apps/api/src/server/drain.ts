import { setTimeout } from 'node:timers/promises';

const LONGEST_WAIT_MS = 2000;

/** Counts the requests and messages under way, so that a server can answer them before it stops. */
export class Drain {
  isClosing = false;
  private underWay = 0;

  begin(): void {
    this.underWay++;
  }

  end(): void {
    this.underWay--;
  }

  async close(): Promise<void> {
    this.isClosing = true;
    const deadline = performance.now() + LONGEST_WAIT_MS;
    // The last wait lets the last answers leave.
    do await setTimeout(5);
    while (this.underWay > 0 && performance.now() < deadline);
    await setTimeout(5);
  }
}
