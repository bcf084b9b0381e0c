/** A match's state, or anything else that has a code. */
interface Invites {
  readonly room: { readonly code?: string | null; readonly origin?: string | null } | null;
}

/** How to call others to a match. */
export interface Invitation {
  readonly code: string;
  readonly link: string;
  /** Where the code is typed, as short as a browser takes it. */
  readonly place: string;
}

/** What links for others start with. `inUse` is the server's address as this device knows it. */
export function publicOrigin({ room }: Invites, inUse: string): string {
  return room?.origin ?? inUse;
}

/** `null` for a viewer who may not invite. */
export function invitationTo(state: Invites, inUse: string): Invitation | null {
  const code = state.room?.code;
  if (!code) return null;
  const page = `${publicOrigin(state, inUse)}/join`;
  return { code, link: `${page}/${code}`, place: page.replace(/^http:\/\//, '') };
}
