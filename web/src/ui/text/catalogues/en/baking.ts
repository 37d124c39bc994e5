export const baking = {};
