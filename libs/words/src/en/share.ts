/** Showing a match or a tournament to a friend. */
export const share = {
  share: 'Share',
  'sheetTitle.tournament': 'A Battleship tournament',
  'sheetTitle.match': 'A match of Battleship',
  'title.tournament': 'Share this tournament',
  'title.match': 'Share this match',
  'picture.tournament': 'The tournament’s podium',
  'picture.match': 'The captains, and how the match ended',
  'picture.withheld': 'A picture that gives nothing away',
  drawing: 'Drawing the picture…',
  noPicture: 'The picture could not be drawn. The link still works.',
  'link.tournament': 'Link to the results',
  'link.match': 'Link to the replay',
  savePicture: 'Save the picture',
  sendWith: 'Send with…',
  sheetFailed: 'This device could not send it. Copy the link, or save the picture.',
  close: 'Close',
} as const;
