/** The frames, dialogs and controls that several pages of the web app share. */
export const control = {
  admin: 'Admin',
  adminFailed: 'The admin pages could not be loaded. The game is not affected.',
  tryAgain: 'Try again',
  loadingAdminPages: 'Loading the admin pages…',

  typeSquare: 'Type a square',
  typeSquareHint: 'Type a square and press Enter',
  typeExample: 'Type {example}',

  wholeChart: 'Whole chart',
  zoomIn: 'Zoom in',

  keepPlaying: 'Keep playing',
} as const;
