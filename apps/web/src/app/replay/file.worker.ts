import { inWords } from '@battleship/words';
import './jitless';
import { reviewMatch } from '@battleship/ai';
import { readMatchFile } from '@battleship/contracts';
import type { FileNews } from './open-file';

const tell = (news: FileNews): void => postMessage(news);

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
  const file = inWords(readMatchFile(new Uint8Array(data)));
  tell({ file });
  if (file.ok)
    tell({ review: reviewMatch(file.value.events, (progress) => tell({ review: { progress } })) });
});
