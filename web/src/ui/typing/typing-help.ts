// What the request box loads after the first screen, since it brings the glossary with it.
export { nameIndex } from './name-index.ts';
export { OfferList } from './offer-list.tsx';
export { offersFor } from './offers.ts';
