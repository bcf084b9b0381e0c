module.exports = { displayName: 'art', preset: '../../jest.preset.js' };
