declare module 'lucide/dist/esm/icons/*' {
  import type { IconNode } from 'lucide';
  const icon: IconNode;
  export default icon;
}

declare module 'lucide/dist/esm/createElement.mjs' {
  export { createElement as default } from 'lucide';
}
