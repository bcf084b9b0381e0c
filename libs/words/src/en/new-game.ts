import { area } from '../area';

export const newGameText = area({
  'preset.classic': 'Five ships, one shot a turn.',
  'preset.grand': 'Eight ships, for a longer campaign.',
  'preset.tabletop': 'A sinking tells the ship’s name, not its squares.',
  'preset.salvo': 'One shot a turn for each ship you have afloat.',
  'preset.russian': 'Ten ships that may not touch. A hit fires again.',
  'preset.skirmish': 'Three one-square gunboats.',
  'preset.custom': 'Your own size, fleet and rules.',
});
