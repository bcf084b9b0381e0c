import { inject, type Renderer2, RendererFactory2 } from '@angular/core';

/** What the renderer does that depends on where a node is. */
const BY_PLACE = [
  'appendChild',
  'insertBefore',
  'removeChild',
  'parentNode',
  'nextSibling',
] as const;

/** Each text node of Angular's, with what it should say: a translator may merge its neighbours into it. */
const texts = new WeakMap<Node, string>();
/** Each element that a translator has rewritten, with the children that Angular believes it has. */
const originals = new WeakMap<Node, readonly Node[]>();
/** The element to which each of those children belongs. */
const homes = new WeakMap<Node, Node>();
let isTranslated = false;
let observer: MutationObserver | undefined;

function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let nodes: Node[] = Array.from(parent.childNodes);
  for (const change of changes.filter(({ target }) => target === parent).reverse()) {
    const added = new Set(Array.from(change.addedNodes));
    nodes = nodes.filter((node) => !added.has(node));
    const place = nodes.findIndex((node) => node === change.previousSibling) + 1;
    nodes.splice(place, 0, ...Array.from(change.removedNodes));
  }
  return nodes.filter((node) => node.nodeName !== 'FONT');
}

/** Notes the elements from which somebody else has taken one of Angular's texts. */
function notice(changes: readonly MutationRecord[]): void {
  for (const { target, removedNodes } of changes) {
    if (originals.has(target) || !Array.from(removedNodes).some((node) => texts.has(node)))
      continue;
    const nodes = childrenBefore(target, changes);
    originals.set(target, nodes);
    for (const node of nodes) homes.set(node, target);
    isTranslated = true;
  }
}

/** With the elements inside, since a translator moves words between the parts of a sentence. */
function restore(parent: Node): void {
  const nodes = originals.get(parent);
  if (!nodes) return;
  originals.delete(parent);
  for (const child of Array.from(parent.childNodes)) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, place) => {
    // One that is in its place is left there, where it keeps the focus.
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes.item(place));
    node.nodeValue = texts.get(node) ?? node.nodeValue;
    homes.delete(node);
    restore(node);
  });
}

function restoreAround(node: unknown): void {
  if (!(node instanceof Node)) return;
  restoreAround(homes.get(node) ?? node.parentNode);
  restore(node);
}

function onOwnNodes(nodes: readonly unknown[], change?: () => unknown): unknown {
  notice(observer?.takeRecords() ?? []);
  if (isTranslated) nodes.forEach(restoreAround);
  const result = change?.();
  // Angular's own changes must not be taken for a translator's.
  observer?.takeRecords();
  return result;
}

function guard(renderer: Renderer2): void {
  for (const name of BY_PLACE) {
    const act = renderer[name].bind(renderer);
    renderer[name] = (...nodes: unknown[]): unknown => {
      const change = (): unknown => Reflect.apply(act, renderer, nodes);
      return isTranslated || nodes[1] instanceof Text ? onOwnNodes(nodes, change) : change();
    };
  }
  renderer.createText = (value): Text => {
    const node = new Text(value);
    texts.set(node, value);
    return node;
  };
  renderer.setValue = (node: Node, value): void => {
    if (isTranslated) onOwnNodes([node]);
    texts.set(node, value);
    node.nodeValue = value;
  };
}

/**
 * A browser's page translator swaps text nodes for its own, and Angular would go on writing to those
 * that are gone. So just before Angular changes a translated sentence, its own nodes are put back, and
 * the translator then finds new text to translate. Nothing here answers the translator, so the two
 * cannot chase each other. Run it as the app starts.
 */
export function surviveTranslators(): void {
  observer ??= new MutationObserver(notice);
  observer.observe(document.body, { childList: true, subtree: true });
  const factory = inject(RendererFactory2);
  const create = factory.createRenderer.bind(factory);
  factory.createRenderer = (host, type): Renderer2 => {
    const renderer = create(host, type);
    // Components of one kind share a renderer.
    if (!Object.hasOwn(renderer, 'setValue')) guard(renderer);
    return renderer;
  };
}
