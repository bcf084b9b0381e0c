import { type Arguments, formatMessage } from './format';

/** Gives the text of one of an area's messages. A wrong key or a missing parameter does not compile. */
export type Area<Messages extends Record<keyof Messages, string>> = <Key extends keyof Messages>(
  key: Key,
  ...params: Arguments<Messages[Key]>
) => string;

/** One part of the catalogue: the texts of a screen, or of a few that are downloaded together. */
export function area<const Messages extends Record<keyof Messages, string>>(
  messages: Messages,
): Area<Messages> {
  return (key, ...[params]) => formatMessage(messages[key], params);
}
