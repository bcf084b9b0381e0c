import { inject } from '@angular/core';
import type { Route, Routes, UrlMatcher } from '@angular/router';
import { Account } from './account/account';
import { HomePage } from './home/home-page';
import { withWords } from './language/shown';

function withOptionalCode(path: string): UrlMatcher {
  return (segments) => {
    const [first, code, ...rest] = segments;
    if (first?.path !== path || rest.length > 0) return null;
    return { consumed: segments, ...(code && { posParams: { code } }) };
  };
}

/**
 * What a page needs when somebody else signs in, if redrawing is not enough. A socket,
 * for one, stays whoever it was when it connected.
 */
function forNewPlayer(reaction: 'reopen' | 'leave' | 'ignore'): Pick<Route, 'data'> {
  return { data: { forNewPlayer: reaction } };
}

/** For a page that does not ask by itself who it acts for. */
function identify(): boolean {
  inject(Account).identify();
  return true;
}

export const ROUTES: Routes = [
  { path: '', component: HomePage },
  {
    path: 'play',
    loadComponent: async () => (await withWords(import('./play/play-page'))).PlayPage,
  },
  {
    path: 'learn',
    loadChildren: async () => (await withWords(import('./learn/routes'))).LEARN_ROUTES,
  },
  {
    path: 'challenge/:id',
    loadComponent: async () => (await withWords(import('./challenges/waiting-page'))).WaitingPage,
  },
  {
    path: 'match/:id',
    ...forNewPlayer('reopen'),
    loadComponent: async () => (await withWords(import('./match/match-page'))).MatchPage,
  },
  {
    path: 'local',
    loadChildren: async () => (await withWords(import('./device/routes'))).DEVICE_ROUTES,
  },
  // One route, so that the page and what was typed on it stay as the code changes.
  {
    matcher: withOptionalCode('join'),
    loadComponent: async () => (await withWords(import('./invite/join-page'))).JoinPage,
  },
  {
    path: 'replay',
    loadComponent: async () => (await withWords(import('./replay/file-page'))).FilePage,
  },
  {
    path: 'replay/:id',
    loadComponent: async () => (await withWords(import('./replay/replay-page'))).ReplayPage,
  },
  {
    path: 'party',
    ...forNewPlayer('reopen'),
    loadComponent: async () => (await withWords(import('./party/screen-page'))).ScreenPage,
  },
  {
    path: 'room/:code',
    loadComponent: async () => (await withWords(import('./party/room-page'))).RoomPage,
  },
  {
    path: 'quick',
    ...forNewPlayer('leave'),
    loadComponent: async () => (await withWords(import('./quick/quick-page'))).QuickPage,
  },
  {
    path: 'daily',
    loadChildren: async () => (await withWords(import('./daily/routes'))).DAILY_ROUTES,
  },
  {
    path: 'watch',
    loadComponent: async () => (await withWords(import('./quick/watch-page'))).WatchPage,
  },
  {
    path: 'tournaments',
    loadChildren: async () => (await withWords(import('./tournaments/routes'))).TOURNAMENT_ROUTES,
  },
  {
    path: 'solitaire',
    loadChildren: async () => (await withWords(import('./solitaire/routes'))).SOLITAIRE_ROUTES,
  },
  {
    path: 'people',
    loadComponent: async () => (await withWords(import('./people/people-page'))).PeoplePage,
  },
  {
    path: 'players/:id',
    loadComponent: async () => (await withWords(import('./players/profile-page'))).ProfilePage,
  },
  {
    path: 'leaderboards',
    loadComponent: async () =>
      (await withWords(import('./players/leaderboards-page'))).LeaderboardsPage,
  },
  {
    path: 'inbox',
    loadComponent: async () => (await withWords(import('./inbox/inbox-page'))).InboxPage,
  },
  {
    path: 'account',
    ...forNewPlayer('reopen'),
    loadComponent: async () => (await withWords(import('./account/account-page'))).AccountPage,
  },
  {
    path: 'account/two-step',
    loadComponent: async () =>
      (await withWords(import('./account/two-step/two-step-page'))).TwoStepPage,
  },
  {
    path: 'terminal',
    ...forNewPlayer('reopen'),
    canActivate: [identify],
    loadComponent: async () => (await withWords(import('./terminal/terminal-page'))).TerminalPage,
  },
  {
    path: 'about',
    loadComponent: async () => (await withWords(import('./about/about-page'))).AboutPage,
  },
  {
    path: 'reset',
    loadComponent: async () => (await withWords(import('./account/reset-page'))).ResetPage,
  },
  // One route for all that lies under it, so that the admin app stays mounted.
  {
    matcher: (segments) => (segments[0]?.path === 'admin' ? { consumed: segments } : null),
    ...forNewPlayer('ignore'),
    loadComponent: async () => (await withWords(import('./admin/admin-page'))).AdminPage,
  },
  { path: '**', redirectTo: '' },
];
