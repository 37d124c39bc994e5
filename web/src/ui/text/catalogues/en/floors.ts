export const floors = {};
