module.exports = { displayName: 'ai', preset: '../../jest.preset.js' };
