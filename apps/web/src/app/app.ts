import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { applyTheme } from './settings/theme';
import { Sound } from './sound/sound';

@Component({
  selector: 'bs-app',
  imports: [RouterOutlet],
  template: '<router-outlet />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  constructor() {
    applyTheme();
    // Started here, so that music plays on every page.
    inject(Sound);
  }
}
