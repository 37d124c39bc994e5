export const alike = {};
