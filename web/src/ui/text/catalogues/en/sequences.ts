export const sequences = {};
