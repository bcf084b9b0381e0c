module.exports = { displayName: 'match-client', preset: '../../jest.preset.js' };
