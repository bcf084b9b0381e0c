// What a row on Home loads when it needs it. As two downloads they would cut the first screen into more files.
export { SmallBoard } from '../boards/small-board';
export { TimeLeft } from '../slow/time-left';
