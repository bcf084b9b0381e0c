import { shareText } from '@battleship/words';

/** The route that draws each kind of thing that can be shared. */
export const PICTURE_ROUTES = {
  match: 'GET matches/:id/picture',
  tournament: 'GET tournaments/:id/picture',
} as const;

/** What there is to share of one match or tournament. */
export interface Sharing {
  readonly kind: keyof typeof PICTURE_ROUTES;
  readonly id: string;
  /** Who cannot open the link yet, or nothing. */
  readonly caveat: string;
  readonly link: string;
  readonly picture: File | undefined;
}

/** Browsers offer none on plain http, and on some desktops. */
export function hasShareSheet(): boolean {
  return 'share' in navigator;
}

function canSend(files: File[]): boolean {
  return 'canShare' in navigator && navigator.canShare({ files });
}

/**
 * Opens the device's share sheet, and tells whether that worked. Safari allows it only during a tap,
 * so nothing may be awaited on the way here.
 */
export function openShareSheet({ kind, link, picture }: Sharing): Promise<boolean> {
  const title = shareText(`sheetTitle.${kind}`);
  // Many apps drop a `url` that comes with a file, but keep text as the picture's caption.
  const data = picture && canSend([picture]) ? { files: [picture], text: link } : { url: link };
  return sendToSheet({ title, ...data });
}

/** The same, for any text or link. */
export async function sendToSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    return error instanceof Error && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}
