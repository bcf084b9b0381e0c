/** Every way of pairing some of these, by brute force. */
export function everyMatching<T>(
  [first, ...rest]: readonly T[],
  canMeet: (a: T, b: T) => boolean,
): (readonly [T, T])[][] {
  if (first === undefined) return [[]];
  const withFirst = rest
    .filter((mate) => canMeet(first, mate))
    .flatMap((mate) =>
      everyMatching(
        rest.filter((other) => other !== mate),
        canMeet,
      ).map((others) => [[first, mate] as const, ...others]),
    );
  return [...everyMatching(rest, canMeet), ...withFirst];
}
