/** With none of the signs that would add a subject or another reader to a `mailto:` link. */
const EMAIL = /^[\p{L}\p{N}._+'-]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;
const WEB = /^https?:\/\/[^\s/@\\]+(\/\S*)?$/i;

/** Where a contact leads, if it is one e-mail address or one web address and nothing else. */
export function contactLink(contact: string): string | null {
  const address = contact.replace(/^mailto:/i, '');
  if (EMAIL.test(address)) return `mailto:${address}`;
  return WEB.test(contact) ? contact : null;
}
