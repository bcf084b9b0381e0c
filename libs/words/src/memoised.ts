/** Making one of `Intl`'s formatters is far slower than using one. */
export function memoised<Options, Made>(
  make: (locale: string, options?: Options) => Made,
): (locale: string, options?: Options) => Made {
  const made = new Map<string, Made>();
  return (locale, options) => {
    const key = `${locale} ${JSON.stringify(options)}`;
    const formatter = made.get(key) ?? make(locale, options);
    made.set(key, formatter);
    return formatter;
  };
}
