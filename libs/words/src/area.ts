import { type Arguments, formatMessage, formatSpans, type Span } from './format';

type KeysLike<Messages, Shape> = {
  [Key in keyof Messages]: Messages[Key] extends Shape ? Key : never;
}[keyof Messages];

type TaggedKey<Messages> = KeysLike<Messages, `${string}</${string}`>;

/** The keys of an area's messages that have neither parameters nor tags, for tables of labels. */
export type PlainKey<Of extends { readonly messages: unknown }> = Exclude<
  keyof Of['messages'],
  KeysLike<Of['messages'], `${string}{${string}` | `${string}</${string}`>
>;

/** Gives the text of one of an area's messages. A wrong key or a missing parameter does not compile. */
export interface Area<Messages extends Record<keyof Messages, string>> {
  <Key extends Exclude<keyof Messages, TaggedKey<Messages>>>(
    key: Key,
    ...params: Arguments<Messages[Key]>
  ): string;
  /** For a message with tags, such as `Press <kbd>R</kbd>.` */
  rich<Key extends keyof Messages>(key: Key, ...params: Arguments<Messages[Key]>): Span[];
  readonly messages: Messages;
}

/** One part of the catalogue: the texts of a screen, or of a few that are downloaded together. */
export function area<const Messages extends Record<keyof Messages, string>>(
  messages: Messages,
  /** For dates and numbers, in place of the reader's. */
  locale?: string,
): Area<Messages> {
  type Call = <Key extends keyof Messages>(key: Key, ...params: Arguments<Messages[Key]>) => string;
  const text: Call = (key, ...[params]) => formatMessage(messages[key], params, locale);
  const rich: Area<Messages>['rich'] = (key, ...[params]) =>
    formatSpans(messages[key], params, locale);
  return Object.assign(text, { rich, messages });
}
