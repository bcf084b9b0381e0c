const OTHER_SCRIPT = /^[^\p{Script=Latin}\p{Script=Common}]$/u;

/** The key's name in lower case. On a keyboard of another script, a letter is the Latin one on the same key. */
export function typedKey({ key, code }: KeyboardEvent): string {
  return (OTHER_SCRIPT.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
}
