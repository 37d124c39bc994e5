export const solids = {};
