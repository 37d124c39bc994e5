export const usageMethods = {} as const;

export const usageNotifications = {} as const;
