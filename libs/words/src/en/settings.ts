import { area } from '../area';

/** The Settings dialog. */
export const settingsText = area({
  settings: 'Settings',
  theme: 'Theme',
  pace: 'Pace',
  gridSize: 'Grid size for new games',
  soundVolume: 'Sound volume',
  volume: '{share, number, percent}',
  musicVolume: 'Music volume',
  playMusic: 'Play music',
  mute: 'Mute',
  fireOnOneClick: 'Fire on one click',
  vibration: 'Vibration',
  keyboardShortcuts: 'Keyboard shortcuts',
  muteRivalsSignals: 'Mute rivals’ signals',
  done: 'Done',
  presetSize: 'Preset’s own',
  'theme.system': 'System',
  'theme.night': 'Night',
  'theme.chart': 'Chart',
  'theme.contrast': 'High contrast',
  'pace.relaxed': 'Relaxed',
  'pace.quick': 'Quick',
  'pace.instant': 'Instant',
});
