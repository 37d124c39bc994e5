import type { WholeText } from '../en/later.ts';

export const habits: WholeText['habits'] = {};

export const habitsFromHost: WholeText['host'] = {};
