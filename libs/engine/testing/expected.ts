/** Parts of events, for `toMatchObject`. Labels are those of a lone sector with lettered rows. */
export const at = (label) => ({ row: label.charCodeAt(0) - 65, col: Number(label.slice(1)) - 1 });

const shot = (result) => (label) => ({ type: 'ShotFired', square: at(label), result });
export const miss = shot('miss');
export const hit = shot('hit');
export const sunk = shot('sunk');
export const turnOf = (seat, more = {}) => ({ type: 'TurnStarted', seat, ...more });
export const wonBy = (winner) => ({ type: 'MatchFinished', winner });
export const refused = (code) => ({ ok: false, code });
export const typesOf = (events) => events.map((event) => event.type);
