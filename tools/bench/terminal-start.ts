import { spawn } from 'node-pty';
import { BATTLESHIP } from '../harness/server-process';
import { quantile, rounded } from './figures';

const RUNS = 21;

/** The milliseconds from starting Node in a pseudo-terminal until it has written this. */
function timeUntil(args: string[], text: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cols: 80, rows: 24 });
  return new Promise((resolve) => {
    let time = NaN;
    child.onData((data) => {
      if (!data.includes(text)) return;
      time = performance.now() - start;
      child.write('q');
    });
    child.onExit(() => resolve(time));
  });
}

export async function benchTerminalStart(): Promise<void> {
  const [game, bare] = [new Array<number>(), new Array<number>()];
  while (game.length < RUNS) {
    game.push(await timeUntil([BATTLESHIP, 'play', '--language=en'], 'Enter begins'));
    bare.push(await timeUntil(['-p', '"ready"'], 'ready'));
  }
  const row = (times: number[]): object => ({
    'median ms': rounded(quantile(times, 0.5)),
    'slowest ms': rounded(quantile(times, 1)),
  });
  console.table({ 'battleship play, to its first screen': row(game), 'Node alone': row(bare) });
}
