import { declarationOf, type MatchEvent, type Seat } from './events';

export type Viewer = Seat | 'onlooker';
/** Whose ships are shown: one captain's, everybody's, or only those that have sunk. */
export type Vantage = Viewer | 'all';

/** The event as this viewer may know it. This is the only door through which secrets pass. */
export function redact(event: MatchEvent, viewer: Vantage): MatchEvent {
  const { fields } = declarationOf(event);
  const isOwnSide = viewer === 'all' || ('seat' in event && event.seat === viewer);
  const stamp = { version: event.version, at: event.at, type: event.type };
  const visible = Object.assign({ ...stamp }, event);
  for (const name of Object.keys(event)) {
    // A field that is not declared has no audience, and so reaches nobody.
    const audience = Object.hasOwn(stamp, name) ? 'everyone' : fields[name]?.audience;
    const mayPass = audience === 'everyone' || (audience === 'own-side' && isOwnSide);
    if (!mayPass) Reflect.deleteProperty(visible, name);
  }
  return visible;
}
