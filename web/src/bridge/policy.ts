export const policyMethods = {} as const;

export const policyNotifications = {} as const;
