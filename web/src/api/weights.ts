// How much each signal counts. `npm run bench -- api-stages` fits them again, on questions that it then does not score.
import type { Signals } from './signals.ts';

/** These two are rules, and not fitted: a name typed to the letter comes first, and a successor before what it replaces. */
export const RULES = { exact: 20, obsolete: -1.5 };

export const WITH_MEANING: Signals = {
  ...RULES,
  keywords: 7.6,
  meaning: 4.4,
  answers: 1.4,
  identifier: 3.2,
  identifierOwner: 2.6,
  named: 1.2,
  common: 1.5,
  commonOwner: 1.1,
  used: 1,
  kindWanted: 2.4,
  listed: -2,
  listWanted: 2.6,
};

export const WITHOUT_MEANING: Signals = {
  ...RULES,
  keywords: 9.5,
  meaning: 0,
  answers: 4.5,
  identifier: 3.7,
  identifierOwner: 3.8,
  named: 1.5,
  common: 1.7,
  commonOwner: 1.4,
  used: 1.2,
  kindWanted: 1.8,
  listed: -2.3,
  listWanted: 3.2,
};
