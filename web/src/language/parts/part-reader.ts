import type { Modeller } from '../modelling.ts';
import { amendPart } from './amend-part.ts';
import { readPart } from './read-part.ts';

export const partReader: Modeller = {
  read: async (text, answers, around) => readPart(text, answers, around),
  amend: async (message, earlier) => amendPart(message, earlier),
};
