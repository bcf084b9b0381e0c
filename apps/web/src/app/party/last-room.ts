import * as z from 'zod/mini';
import { Remembered } from '../remembered';

/** The code of the room that this browser showed. Unlike the match's id, it outlasts a round. */
export const lastRoom = new Remembered('localStorage', 'battleship.party', z.string());
