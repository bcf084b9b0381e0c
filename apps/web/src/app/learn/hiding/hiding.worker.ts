import { tryHiding } from '@battleship/ai';
import type { Layout } from '@battleship/engine';

addEventListener('message', ({ data }: MessageEvent<Layout>) => {
  postMessage(tryHiding(data));
});
