import { Observable } from 'rxjs';
import type { Answers, Question } from './questions';

/** Each question has a worker of its own, so that one that is no longer wanted can be ended at once. */
export function askWorker<Asked extends Question>(
  question: Asked,
): Observable<Answers[Asked['kind']] | 'failed'> {
  return new Observable((subscriber) => {
    const worker = new Worker(new URL('./puzzle.worker', import.meta.url), { type: 'module' });
    const finish = (answer: Answers[Asked['kind']] | 'failed'): void => {
      subscriber.next(answer);
      subscriber.complete();
    };
    worker.onmessage = ({ data }: MessageEvent<Answers[Asked['kind']]>) => finish(data);
    worker.onerror = () => finish('failed');
    worker.postMessage(question);
    return () => worker.terminate();
  });
}
