import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  contentChildren,
  Directive,
  inject,
  input,
  TemplateRef,
} from '@angular/core';
import type { Span } from '@battleship/words';

/** Draws one of a message's tags, given the text inside: `<kbd *bsTag="'key'; let text">`. */
@Directive({ selector: '[bsTag]' })
export class RichTag {
  readonly bsTag = input.required<string>();
  readonly template = inject<TemplateRef<{ $implicit: string }>>(TemplateRef);
}

/**
 * Fills its element with a message that has tags, as text nodes and elements, and never as HTML.
 * It draws `<bdi>` and `<strong>` itself, unless a `RichTag` inside it says how.
 */
@Component({
  selector: '[bsRich]',
  imports: [NgTemplateOutlet],
  template: `
    @for (span of bsRich(); track $index) {
      @if (templateFor(span); as template) {
        <ng-container *ngTemplateOutlet="template; context: { $implicit: span.text }" />
      } @else if (span.tag === 'bdi') {
        <bdi translate="no">{{ span.text }}</bdi>
      } @else if (span.tag === 'strong') {
        <strong>{{ span.text }}</strong>
      } @else {
        <ng-container>{{ span.text }}</ng-container>
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RichText {
  readonly bsRich = input.required<readonly Span[]>();

  private readonly tags = contentChildren(RichTag);

  protected templateFor({ tag }: Span): RichTag['template'] | undefined {
    return this.tags().find((each) => each.bsTag() === tag)?.template;
  }
}
