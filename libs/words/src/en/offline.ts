/** What pages say while the server cannot be reached, and of opening the app without it. */
export const offline = {
  heading: 'You are offline',
  pageNeedsServer: 'This page needs the server. It fills in by itself when the connection is back.',
  playHere: 'Play on this device',
  openFile: 'Open a match file',

  aboutPlay:
    'You can still play on this device. The lobby returns by itself when the connection is back.',
  wayNeedsServer: 'This needs the server.',

  'copy.partial': 'Battleship is being stored on this device, so that it can open offline.',
  'copy.whole': 'Battleship is stored on this device, and opens offline.',
  needsHttps: 'Opening Battleship offline needs https. Here, only a tab that stays open plays on.',
  unsupported: 'This browser cannot open Battleship offline. Only a tab that stays open plays on.',
} as const;
