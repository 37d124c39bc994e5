export const clauses = {};
