// How much each signal counts. `npm run bench -- api-stages` fits them again, on questions that it then does not score.
import type { Signals } from './signals.ts';

/** These two are rules, and not fitted: a name typed to the letter comes first, and a successor before what it replaces. */
export const RULES = { exact: 20, obsolete: -1.5 };

export const WITH_MEANING: Signals = {
  ...RULES,
  keywords: 7.8,
  meaning: 4.5,
  answers: 1.4,
  identifier: 3.4,
  identifierOwner: 2.4,
  named: 1.3,
  common: 1.6,
  commonOwner: 1.4,
  used: 1,
  kindWanted: 2.5,
  listed: -1.7,
  listWanted: 2.5,
};

export const WITHOUT_MEANING: Signals = {
  ...RULES,
  keywords: 9.5,
  meaning: 0,
  answers: 4.6,
  identifier: 3.7,
  identifierOwner: 3.7,
  named: 1.6,
  common: 1.6,
  commonOwner: 1.4,
  used: 0.8,
  kindWanted: 1.8,
  listed: -2.2,
  listWanted: 3.3,
};
