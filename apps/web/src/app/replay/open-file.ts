import type { MatchFile, ReviewReply } from '@battleship/contracts';
import { worded, type Checked, type Result } from '@battleship/engine';
import { inWords, replayText } from '@battleship/words';
import { Observable } from 'rxjs';

/** A refusal is worded each time that it is asked for, in the reader's language as it then is. */
export type FileNews =
  { readonly file: () => Result<MatchFile> } | { readonly review: ReviewReply };

/** The worker has no texts, so its refusal is a code. */
export type WorkerNews = { readonly file: Checked<MatchFile> } | { readonly review: ReviewReply };

/** Enough to tell that a file is over the limit, without reading the whole of a film. */
const MAX_BYTES_READ = 6 * 2 ** 20;

/** Checks and reviews a match file in a worker. Nothing of it is sent to the server. */
export function openFile(file: File): Observable<FileNews> {
  return new Observable((subscriber) => {
    const fail = (): void =>
      subscriber.next({ file: () => worded('unreadable', replayText('fileUnreadable')) });
    const worker = new Worker(new URL('./file.worker', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<WorkerNews>) =>
      subscriber.next('file' in data ? { file: () => inWords(data.file) } : data),
    );
    worker.addEventListener('error', fail);
    file
      .slice(0, MAX_BYTES_READ)
      .arrayBuffer()
      .then((bytes) => worker.postMessage(bytes, [bytes]), fail);
    return () => worker.terminate();
  });
}
