import { accept, type Checked } from '@battleship/engine';
import type { Language } from '@battleship/words';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { TOO_MANY_REQUESTS } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { Threads } from '../../play/ai/threads';
import { fingerprintOf } from './fingerprint';
import type { PictureRequest } from './picture-worker';
import type { Found } from './subjects';

/** How many pictures may wait to be drawn. */
const WAITING = { ofOneAsker: 8, inAll: 64 } as const;

const KEPT_BYTES = 16 * 2 ** 20;

/** Has pictures drawn in a thread, with askers taking turns, and keeps the latest. */
@Injectable()
export class Pictures implements OnApplicationShutdown {
  private readonly drawn = new LRUCache<string, Uint8Array>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ byteLength }) => byteLength,
  });
  private readonly ordered = new Map<string, Promise<Uint8Array>>();
  private threads?: Threads<PictureRequest, Uint8Array>;

  constructor(private readonly settings: Settings) {}

  async of(
    found: Found,
    language: Language,
    siteName: string | null,
    asker: string,
  ): Promise<Checked<Uint8Array>> {
    const key = fingerprintOf(found.subject, language, siteName);
    const known = this.drawn.get(key) ?? this.ordered.get(key);
    if (known) return accept(await known);
    const threads = this.startedThreads();
    if (this.ordered.size >= WAITING.inAll || threads.waitingOf(asker) >= WAITING.ofOneAsker)
      return TOO_MANY_REQUESTS;
    const order = threads.inTurn(asker, (run) =>
      run({ subject: found.subject, events: found.events(), language: language.code, siteName }),
    );
    this.ordered.set(key, order);
    try {
      const png = await order;
      this.drawn.set(key, png);
      return accept(png);
    } finally {
      this.ordered.delete(key);
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.threads?.close();
  }

  /** A server whose links nobody shares never loads the renderer or its fonts. */
  private startedThreads(): Threads<PictureRequest, Uint8Array> {
    return (this.threads ??= new Threads({
      filename: this.settings.pictureWorkerFile,
      name: 'drawPicture',
      minThreads: 1,
      maxThreads: 1,
      lowerBy: 10,
    }));
  }
}
