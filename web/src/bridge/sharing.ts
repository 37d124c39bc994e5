export const sharingMethods = {} as const;

export const sharingNotifications = {} as const;
