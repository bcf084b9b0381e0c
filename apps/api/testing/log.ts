import { logger } from '../src/ground/log';

/** Keeps what the server logs during each test, requests included, instead of printing it. */
export function useLog() {
  const log = { text: '' };
  let spy;
  beforeEach(() => {
    log.text = '';
    logger.level = 'debug';
    spy = jest.spyOn(process.stderr, 'write').mockImplementation((line) => {
      log.text += line;
      return true;
    });
  });
  afterEach(() => {
    logger.level = 'info';
    spy.mockRestore();
  });
  return log;
}
