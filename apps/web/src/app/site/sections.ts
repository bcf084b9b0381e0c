import { CalendarDays, Eye, House, Swords, Trophy, Users } from '@battleship/ui/first-screen';

/**
 * The parts of the site, in the order of the navigation, each with the addresses that belong to it.
 * The bars have room for six, and for one more button beside the menu.
 */
export const SECTIONS = [
  { name: 'home', path: '/', icon: House, holds: /^\/$/ },
  {
    name: 'play',
    path: '/play',
    icon: Swords,
    holds: /^\/(play|learn|quick|challenge|join|party|room)\b/,
  },
  { name: 'daily', path: '/daily', icon: CalendarDays, holds: /^\/(daily|solitaire)\b/ },
  { name: 'tournaments', path: '/tournaments', icon: Trophy, holds: /^\/tournaments\b/ },
  { name: 'watch', path: '/watch', icon: Eye, holds: /^\/(watch|replay)\b/ },
  { name: 'people', path: '/people', icon: Users, holds: /^\/(people|leaderboards|players)\b/ },
] as const;
