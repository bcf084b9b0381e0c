import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Clock } from '../clock';

const LONGEST_WAIT_MS = 2000;

/** Counts the requests and messages under way, so that a server can answer them before it stops. */
@Injectable()
export class Drain {
  isClosing = false;
  private underWay = 0;

  constructor(private readonly clock: Clock) {}

  begin(): void {
    this.underWay++;
  }

  end(): void {
    this.underWay--;
  }

  async close(): Promise<void> {
    this.isClosing = true;
    const deadline = this.clock.now() + LONGEST_WAIT_MS;
    // The last wait lets the last answers leave.
    do await setTimeout(5);
    while (this.underWay > 0 && this.clock.now() < deadline);
    await setTimeout(5);
  }
}
