import type { WholeText } from '../en/later.ts';

export const features: WholeText['features'] = {};

export const featuresFromHost: WholeText['host'] = {};
