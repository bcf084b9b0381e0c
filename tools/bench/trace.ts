import type { Browser, Page } from '@playwright/test';
import { z } from 'zod';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

const traceSchema = z.object({
  traceEvents: z.array(
    z.object({
      name: z.string(),
      pid: z.number(),
      tid: z.number(),
      ts: z.number(),
      /** In microseconds. */
      dur: z.number().optional(),
      args: z.object({ data: z.unknown().optional() }).optional(),
    }),
  ),
});
const timingSchema = z.object({ interactionId: z.number().positive(), duration: z.number() });

/** All in milliseconds. */
export interface Trace {
  /** How long each task on the page's main thread lasted. */
  readonly tasks: readonly number[];
  /** For each tap in order, from the input until the next frame was presented. */
  readonly taps: readonly number[];
}

/** Chromium's own record. A page's observers would hear of no task under 50 ms, and round the rest. */
export async function traceOf(
  browser: Browser,
  page: Page,
  work: () => Promise<void>,
): Promise<Trace> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const { traceEvents } = traceSchema.parse(JSON.parse(String(await browser.stopTracing())));
  const events = traceEvents.toSorted((a, b) => a.ts - b.ts);
  // Only the one page that is open has anything to lay out.
  const main = events.findLast(({ name }) => name === 'Layout');
  if (!main) throw new Error('The page drew nothing.');

  // A tap is several events, and counts as the slowest of them.
  const taps = new Map<number, number>();
  for (const { name, args } of events) {
    const timing = name === 'EventTiming' ? timingSchema.safeParse(args?.data).data : undefined;
    if (timing)
      taps.set(
        timing.interactionId,
        Math.max(timing.duration, taps.get(timing.interactionId) ?? 0),
      );
  }
  const tasks = events
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid)
    .map(({ dur = 0 }) => dur / 1000);
  return { tasks, taps: [...taps.values()] };
}
