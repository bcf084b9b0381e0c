import { area } from '../area';

/** Showing a match to a friend. */
export const shareText = area({
  share: 'Share',
  sheetTitle: 'A match of Battleship',
  shareThisMatch: 'Share this match',
  picture: 'The captains, and how the match ended',
  drawing: 'Drawing the picture…',
  noPicture: 'The picture could not be drawn. The link still works.',
  link: 'Link to the replay',
  savePicture: 'Save the picture',
  sendWith: 'Send with…',
  sheetFailed: 'This device could not send it. Copy the link, or save the picture.',
  close: 'Close',
});
