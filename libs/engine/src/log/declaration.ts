/**
 * Who may see a field, with all that is inside it. `own-side` is the side of the captain in the
 * event's `seat`, and staff who inspect the match. `own-captain` is that captain alone, for ever.
 * `nobody` keeps a field on the server.
 */
export type Audience = 'everyone' | 'own-side' | 'own-captain' | 'nobody';

export interface Field<Value = unknown, IsOptional extends boolean = boolean> {
  readonly audience: Audience;
  readonly isOptional: IsOptional;
  /** Never set. It is here so that the compiler can read the field's type from its declaration. */
  readonly value?: Value;
}

/** A field that every event of its type has. It cannot be a secret, which a redacted event lacks. */
export function required<Value>(audience: 'everyone'): Field<Value, false> {
  return { audience, isOptional: false };
}

export function optional<Value>(audience: Audience): Field<Value, true> {
  return { audience, isOptional: true };
}

/** All that is said about a type of event, but for what it does to a match, which is in `evolve`. */
export interface Declaration {
  /** What becomes of such an event when the match is rewound to before it. */
  readonly onRewind: 'taken-back' | 'stands';
  /** `ignored` if it may come at any time and has no bearing on the result. */
  readonly inAudit: 'checked' | 'ignored';
  readonly fields: Readonly<Record<string, Field>>;
}

type ValueOf<Declared> = Declared extends Field<infer Value> ? Value : never;

/** The object that these declared fields describe. */
export type ValuesOf<Fields> = {
  readonly [
    Name in keyof Fields as Fields[Name] extends Field<unknown, false> ? Name : never
  ]: ValueOf<Fields[Name]>;
} & {
  readonly [
    Name in keyof Fields as Fields[Name] extends Field<unknown, true> ? Name : never
  ]?: ValueOf<Fields[Name]>;
};
