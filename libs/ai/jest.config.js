module.exports = {
  displayName: 'ai',
  preset: '../../jest.preset.js',
  // Looking a global up through Jest's sandbox would take most of the counting loops' time.
  sandboxInjectedGlobals: ['Math', 'Float64Array'],
};
