/** A chance in words. One that is neither impossible nor certain is never rounded to look so. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return 'under 1%';
  return share > 0.995 && share < 1 - 1e-9 ? 'over 99%' : `${Math.round(100 * share)}%`;
}
