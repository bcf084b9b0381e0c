import type { Routes } from '@angular/router';

/** All under `/learn`. None of it needs the server. */
export const LEARN_ROUTES: Routes = [
  {
    path: '',
    pathMatch: 'full',
    loadComponent: async () => (await import('./learn-page')).LearnPage,
  },
  {
    path: 'drills',
    loadComponent: async () => (await import('./drills/drills-page')).DrillsPage,
  },
  { path: 'run', loadComponent: async () => (await import('./drills/run/run-page')).RunPage },
  { path: 'first', loadComponent: async () => (await import('./first/first-lesson')).FirstLesson },
  ...['parity', 'room', 'edges'].map((lesson) => ({
    path: lesson,
    data: { lesson },
    loadComponent: async () => (await import('./exercises/exercise-lesson')).ExerciseLesson,
  })),
  {
    path: 'hiding',
    loadComponent: async () => (await import('./hiding/hiding-lesson')).HidingLesson,
  },
  { path: '**', redirectTo: '' },
];
