import { healthText } from '@battleship/words/admin/health';

export function howLong(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (minutes === 0) return healthText('seconds', { count: seconds });
  if (hours === 0) return healthText('minutes', { count: minutes });
  if (hours < 24) return healthText('hours', { count: hours, minutes: minutes % 60 });
  return healthText('days', { count: Math.floor(hours / 24), hours: hours % 24 });
}
