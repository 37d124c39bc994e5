export const mcpMethods = {} as const;

export const mcpNotifications = {} as const;
