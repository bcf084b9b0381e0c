import { dateFormat } from '@battleship/words';

export const moment = (time: number): string =>
  dateFormat({ day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' }).format(time);

export const day = (time: number): string =>
  dateFormat({ day: 'numeric', month: 'short', year: 'numeric' }).format(time);
