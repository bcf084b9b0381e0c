import { PathLocationStrategy, type LocationChangeListener } from '@angular/common';
import { Injectable } from '@angular/core';
import { pagePath, underBase } from '@battleship/client/base';

/**
 * Two routers share the address bar. This one must not hear of a step Back or Forward to one of the
 * host's pages, or it would take that for an unknown page of its own, and redirect.
 */
@Injectable()
export class OwnAddresses extends PathLocationStrategy {
  override onPopState(listener: LocationChangeListener): void {
    super.onPopState((event) => {
      if (underBase(`${pagePath()}/`).startsWith(`${this.getBaseHref()}/`)) listener(event);
    });
  }
}
