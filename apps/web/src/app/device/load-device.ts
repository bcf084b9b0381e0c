/**
 * What starts a match on this device, or nothing if it cannot be fetched. Its pages come too: going to
 * one that is missing would leave the tab on the browser's error page.
 */
export async function loadDevice(): Promise<typeof import('./open-on-device') | undefined> {
  const loaded = await Promise.all([import('./open-on-device'), import('./routes')]).catch(
    () => [],
  );
  return loaded[0];
}
