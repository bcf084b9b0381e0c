/** The night theme's colours. A picture has no theme of its own to follow. */
export const PALETTE = {
  page: '#081524',
  pageLine: '#0e1e30',
  surface: '#10243b',
  border: '#2e4d6e',
  text: '#eef3f8',
  quiet: '#9fb5cc',
  brass: '#f0c772',
  water: '#14406b',
  chartLine: '#2d5983',
  edge: '#4a749f',
  miss: '#dce9f5',
  flame: '#f0432e',
  flameCore: '#ffd98a',
  ship: { hull: '#9aabbb', deck: '#d3dde6', line: '#24364a' },
  wreck: { hull: '#0a1420', deck: '#111e2d', line: '#62778d' },
  seats: ['#ff6b5e', '#56a8ff', '#47cf8a', '#ffd84d', '#c58cff', '#f2f5f8'],
} as const;
