import os from 'node:os';

/**
 * Lets other threads come before this one. Only on Linux is a priority a thread's own: elsewhere
 * the same call would slow the whole process, event loop and all.
 */
export function lowerThread(steps: number, platform = process.platform): void {
  if (platform !== 'linux') return;
  try {
    os.setPriority(Math.min(os.getPriority() + steps, os.constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, and the work matters more than its priority.
  }
}
