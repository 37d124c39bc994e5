import { useServices } from '../services.ts';
import { Names, NO_VOCABULARY } from './names.ts';

/** The names of the model as it is now. */
export function useNames(): Names {
  return new Names(useServices().agent.vocabulary.value ?? NO_VOCABULARY);
}
