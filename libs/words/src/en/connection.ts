/** What a client says itself, when no server has answered. */
export const connection = {
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  closed: 'The connection is closed. Sign in again to go on.',
  signalLost: 'The signal did not get through.',
} as const;
