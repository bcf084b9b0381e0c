import { area } from '../area';

/** What a page says while it waits for the server. */
export const requestText = area({
  downloading: 'Downloading…',

  keepsTrying: 'The server cannot answer just now. This page keeps trying.',
});
