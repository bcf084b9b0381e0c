import { accept, type Match, type Result, type Seat } from '@battleship/engine';
import type { Faces } from '@battleship/ui';

/** Something that staff are about to do. */
export interface Proposal {
  readonly title: string;
  /** What will happen, said before it does. */
  readonly consequence: string;
  readonly warning?: string;
  readonly confirm: string;
  /** One thing to ask besides the reason: a choice if it has options, and otherwise text. */
  readonly field?: {
    readonly label: string;
    readonly options?: readonly (readonly [string, string])[];
    /** The option to start on, if not the first. */
    readonly usual?: string;
  };
  readonly preview?: {
    readonly names: Readonly<Record<Seat, string>>;
    readonly faces: Faces;
    readonly positions: readonly { readonly caption: string; readonly match: Match }[];
  };
  /** It may give something to say afterwards, and a link to copy. */
  run(reason: string, value: string): Promise<Result<FollowUp | null>>;
}

export interface FollowUp {
  readonly text: string;
  readonly link?: string;
}

/** A proposal, and the button that makes it. */
export interface Offer extends Proposal {
  readonly label: string;
  readonly isDangerous?: boolean;
}

/** For an action that has nothing to say afterwards. */
export async function quietly(request: Promise<Result<unknown>>): Promise<Result<null>> {
  const reply = await request;
  return reply.ok ? accept(null) : reply;
}
