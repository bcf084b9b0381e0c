import { untracked } from '@angular/core';
import { worded, type WordedRefusal } from '@battleship/engine/plain';
import type { Keeper } from '@battleship/match-client/saved';
import { currentLanguage, deviceStorageText, type Language } from '@battleship/words';
import { wrap, type Remote } from 'comlink';

/** A worker has no texts of its own, and is handed those that it refuses in. */
type SpeakingKeeper = Keeper & { speak(language: Language): void };

interface Running {
  readonly remote: Remote<SpeakingKeeper>;
  language?: Language;
  /** Settles if the worker's script cannot be loaded. No call is answered then. */
  readonly failed: Promise<WordedRefusal>;
}

/** The keeper in its web worker, which is started when first needed, and again if that failed. */
export function workerKeeper(): Keeper {
  let running: Running | undefined;

  const start = (): Running => {
    if (running) return running;
    const worker = new Worker(new URL('./referee.worker', import.meta.url), { type: 'module' });
    const failed = new Promise<WordedRefusal>((resolve) => {
      worker.onerror = () => {
        worker.terminate();
        running = undefined;
        resolve(worded('not-loaded', deviceStorageText('notLoaded')));
      };
    });
    return (running = { remote: wrap<SpeakingKeeper>(worker), failed });
  };

  const ask = async <Reply>(
    call: (keeper: Remote<Keeper>) => Reply,
  ): Promise<Awaited<Reply> | WordedRefusal> => {
    const worker = start();
    const { remote, failed } = worker;
    const language = untracked(currentLanguage);
    if (worker.language !== language) void remote.speak(language);
    worker.language = language;
    try {
      return await Promise.race([call(remote), failed]);
    } catch (error) {
      // The rules and the AI throw only on a log that no play could have led to.
      console.error(error);
      return worded('damaged', deviceStorageText('damaged'));
    }
  };

  return {
    open: (plan) => ask((keeper) => keeper.open(plan)),
    read: (id, viewer, after) => ask((keeper) => keeper.read(id, viewer, after)),
    send: (id, seat, command) => ask((keeper) => keeper.send(id, seat, command)),
    run: (id, chore) => ask((keeper) => keeper.run(id, chore)),
    playOn: (id) => ask((keeper) => keeper.playOn(id)),
  };
}
