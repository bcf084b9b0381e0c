/** How the loaders of sqlite3 and argon2 say that there is no binary. They list every place that they tried. */
const NO_BINARY = /^(Could not locate the bindings file|No native build was found)/;

/** Why a command failed, for the one line that it prints. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return NO_BINARY.test(error.message)
    ? 'The binary of sqlite3 or argon2 is missing. Install again, and let npm run their install scripts.'
    : error.message;
}
