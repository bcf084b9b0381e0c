module.exports = { displayName: 'tournament', preset: '../../jest.preset.js' };
