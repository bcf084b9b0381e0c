/** A program may send in this header the secret by which its device is known. A browser has a cookie. */
export const DEVICE_HEADER = 'Battleship-Device';
