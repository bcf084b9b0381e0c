/** Of a list from which a class's accounts are made. */
export const CLASS_LIMITS = {
  names: 1000,
  /** Of a file, and of a request that holds the list. */
  bytes: 1024 * 1024,
  columns: 100,
  /** Of a name that is sent to be checked. What an account may have is far less. */
  nameLength: 200,
} as const;
