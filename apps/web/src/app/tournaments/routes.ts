import type { Routes } from '@angular/router';

/** All under `/tournaments`. */
export const TOURNAMENT_ROUTES: Routes = [];
