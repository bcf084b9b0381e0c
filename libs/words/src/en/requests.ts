/** What a page says while it waits for the server. */
export const request = {
  downloading: 'Downloading…',

  keepsTrying: 'The server cannot answer just now. This page keeps trying.',
} as const;
