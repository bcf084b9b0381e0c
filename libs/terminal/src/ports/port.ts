import type {
  AiLevel,
  CaptainCommand,
  DuelPresetName,
  MatchLog,
  WordedRefusal,
  Rules,
  Seat,
} from '@battleship/engine';
import type { Deck } from '../deck/deck';

/** What the player has chosen to play. */
export interface Mission {
  readonly preset: DuelPresetName;
  readonly rules: Rules;
  /** `null` for a person. */
  readonly level: AiLevel | null;
}

/** One match, whether it is played in this process or on a server. It nudges the deck as it changes. */
export interface Engagement {
  readonly seat: Seat;
  /** As this seat may know it. */
  readonly log: MatchLog;
  /** A person's name, once it is known. */
  readonly rivalName: string | null;
  /** What is holding it up, such as a lost connection, or nothing. */
  readonly trouble: string;
  /** Why it can go no further. */
  readonly failure: WordedRefusal | null;
  /** How to call a rival to it. */
  readonly invitation: { readonly code: string; readonly link: string } | null;

  /** On a server, who won the matches of which this is a rematch; `null` until that is known. */
  readonly earlierWinners?: readonly (Seat | null)[] | null;
  /** The time by which its deadlines are set. */
  now(): number;
  send(command: CaptainCommand): Promise<WordedRefusal | null>;
  /** Says where the finished match can be replayed. */
  record(): string;
  /** The match that follows, once both have asked for one. */
  sequel(): Engagement;
  /** `undefined` if that is no cheat, or there are none here. */
  cheat?(entry: string): WordedRefusal | null | undefined;
  close(): void;
}

/** Where matches come from. */
export interface Port {
  /** Takes the player through whatever screens it needs, and gives the match that they choose. */
  embark(deck: Deck): Promise<Engagement>;
  /** Closes whatever is open, and gives anything that is worth reading after the screens have gone. */
  close(): string[];
}
