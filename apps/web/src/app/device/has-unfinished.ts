import * as z from 'zod/mini';
import { Remembered } from '../remembered';

/** Whether Home should wait for this device's matches before it shows Play, which they would move. */
export const hasUnfinished = new Remembered('localStorage', 'battleship.unfinished', z.boolean());
