/* The sites limit what their pages may load and run, and an extension has to work within that. */

export const NONCE = 'c3RhbmQtaW4';

export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  `script-src 'nonce-${NONCE}'`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "require-trusted-types-for 'script'",
].join('; ');

/**
 * Lets the page's own libraries write HTML. A default policy would do that for a content script too, which
 * these patches never reach, as it has its own prototypes.
 */
export const TRUST_OWN_HTML = `{
  const policy = trustedTypes.createPolicy('stand-in', { createHTML: (html) => html });
  const { set } = Object.getOwnPropertyDescriptor(Element.prototype, 'innerHTML');
  Object.defineProperty(Element.prototype, 'innerHTML', { set(html) { set.call(this, policy.createHTML(html)); } });
  const { parseFromString } = DOMParser.prototype;
  DOMParser.prototype.parseFromString = function (html, type) {
    return parseFromString.call(this, policy.createHTML(html), type);
  };
}`;
