import type { Areas } from './catalogue';
import { type Arguments, formatMessage, formatSpans, type Span } from './format';
import { messageIn } from './language';

type KeysLike<Messages, Shape> = {
  [Key in keyof Messages]: Messages[Key] extends Shape ? Key : never;
}[keyof Messages];

type TaggedKey<Messages> = KeysLike<Messages, `${string}</${string}`>;

type Plain<Messages> = Exclude<
  keyof Messages,
  KeysLike<Messages, `${string}{${string}` | `${string}</${string}`>
>;

/** The keys of an area's messages that have neither parameters nor tags, for tables of labels. */
export type PlainKey<Of> = Of extends { readonly messages: infer English }
  ? Plain<English>
  : Of extends Area<infer Messages>
    ? Plain<Messages>
    : never;

/** Gives the text of one of an area's messages. A wrong key or a missing parameter does not compile. */
export interface Area<Messages extends Record<keyof Messages, string>> {
  <Key extends Exclude<keyof Messages, TaggedKey<Messages>>>(
    key: Key,
    ...params: Arguments<Messages[Key]>
  ): string;
  /** For a message with tags, such as `Press <kbd>R</kbd>.` */
  rich<Key extends keyof Messages>(key: Key, ...params: Arguments<Messages[Key]>): Span[];
}

function areaOf<Messages extends Record<keyof Messages, string>>(
  find: (key: keyof Messages) => string,
): Area<Messages> {
  type Call = <Key extends keyof Messages>(key: Key, ...params: Arguments<Messages[Key]>) => string;
  const text: Call = (key, ...[params]) => formatMessage(find(key), params);
  const rich: Area<Messages>['rich'] = (key, ...[params]) => formatSpans(find(key), params);
  return Object.assign(text, { rich });
}

type Texts<Messages> = { readonly [Key in keyof Messages]: Messages[Key] & string };

/** One part of the catalogue, in the reader's language: the texts of a screen, or of a few. */
export function area<Name extends keyof Areas>(name: Name): Area<Texts<Areas[Name]>> {
  return areaOf((key) => messageIn(name, String(key)));
}

/** Texts that are not translated. */
export function englishArea<const Messages extends Record<keyof Messages, string>>(
  messages: Messages,
): Area<Messages> & { readonly messages: Messages } {
  return Object.assign(
    areaOf<Messages>((key) => messages[key]),
    { messages },
  );
}
