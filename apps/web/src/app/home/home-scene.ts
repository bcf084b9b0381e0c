import { ChangeDetectionStrategy, Component } from '@angular/core';

/** The home page's picture: a battleship fires on a ship that burns on the horizon. */
@Component({
  selector: 'bs-home-scene',
  templateUrl: './home-scene.html',
  styleUrl: './home-scene.css',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomeScene {}
