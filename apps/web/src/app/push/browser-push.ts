import { siteAddress } from '@battleship/client/base';
import type { NewPushSubscription } from '@battleship/contracts';
import { firstValueFrom, from, timeout } from 'rxjs';
import type { InstalledWorker } from '../network/installed-worker';

/** A browser that cannot reach its push service may never answer. */
const LONGEST_WAIT_MS = 20_000;

export type PushSupport = 'insecure' | 'not-installed' | 'unsupported' | 'tabs-only' | 'full';

export function pushSupport(): PushSupport {
  if (!isSecureContext) return 'insecure';
  // Safari on an iPhone or iPad has `standalone`, and notifies only where that is true.
  if (!('Notification' in window))
    return 'standalone' in navigator && !navigator.standalone ? 'not-installed' : 'unsupported';
  const hasPush = 'serviceWorker' in navigator && 'PushManager' in window && 'locks' in navigator;
  return hasPush ? 'full' : 'tabs-only';
}

function inTime<T>(work: Promise<T>): Promise<T> {
  return firstValueFrom(from(work).pipe(timeout(LONGEST_WAIT_MS)));
}

function base64Url(bytes: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Until this server's worker is registered, the browser offers that of any server above its path. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === `${siteAddress()}/` ? registration : undefined;
}

export async function browserSubscription(): Promise<PushSubscription | null> {
  const registration = await ownRegistration();
  return registration ? inTime(registration.pushManager.getSubscription()) : null;
}

export function isForKey({ options }: PushSubscription, publicKey: string): boolean {
  return base64Url(options.applicationServerKey) === publicKey;
}

/** Always a new one: the last may be dead, or for another key, and a browser would hand it back. */
export async function subscribeAfresh(
  worker: InstalledWorker,
  publicKey: string,
): Promise<NewPushSubscription> {
  const pushManager = (await inTime(worker.registration()))?.pushManager;
  if (!pushManager) throw new Error('There is no service worker.');
  await unsubscribe();
  const subscription = await inTime(
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey }),
  );
  return toBody(subscription);
}

export function toBody(subscription: PushSubscription): NewPushSubscription {
  const [p256dh, auth] = [subscription.getKey('p256dh'), subscription.getKey('auth')];
  return {
    endpoint: subscription.endpoint,
    keys: { p256dh: base64Url(p256dh), auth: base64Url(auth) },
  };
}

/** It needs no server, and also stops what the push service is still holding. */
export async function unsubscribe(): Promise<void> {
  const subscription = await browserSubscription();
  if (subscription) await inTime(subscription.unsubscribe());
}

/** Takes down those that came by push, but for these tags. */
export async function closeNotifications(kept: readonly string[] = []): Promise<void> {
  const registration = await ownRegistration();
  for (const notification of (await registration?.getNotifications()) ?? [])
    if (!kept.includes(notification.tag)) notification.close();
}
