import './jitless';
import { reviewMatch } from '@battleship/ai';
import { readMatchFile } from '@battleship/contracts';
import type { WorkerNews } from './open-file';

const tell = (news: WorkerNews): void => postMessage(news);

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
  const file = readMatchFile(new Uint8Array(data));
  tell({ file });
  if (file.ok)
    tell({ review: reviewMatch(file.value.events, (progress) => tell({ review: { progress } })) });
});
