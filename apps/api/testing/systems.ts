/** Windows has no signals or file modes, and its console rewrites what a program prints. */
export const ON_UNIX = process.platform !== 'win32';

export const itOnUnix = ON_UNIX ? it : it.skip;
