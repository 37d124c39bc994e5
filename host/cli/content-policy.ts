/** What a `<meta>` element can say. The pane in Revit has only this, since its pages come with no headers. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  // `default-src` does not cover these.
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Sent with workers' scripts too, which a page's `<meta>` policy does not bind. */
export const HEADER_POLICY = `${PAGE_POLICY}; frame-ancestors 'none'`;
