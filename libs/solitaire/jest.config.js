module.exports = { displayName: 'solitaire', preset: '../../jest.preset.js' };
