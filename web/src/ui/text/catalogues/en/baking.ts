export const baking = {
  earlier: 'Include earlier requests',
  leanedOn: '(a later step uses its result)',
  step: (number: number, title: string): string => `${number}. ${title}`,
  shared: (steps: number[]): string => `One value for steps ${steps.join(', ')}.`,
  reading: 'Looking for the values in the code…',
  notRead: 'The values in the code were not found. It can still be saved as it is.',
  found:
    'These values are written in the code. A changeable one is used as it is, unless you change it in the tool’s form.',
  unplaced: (words: string): string => `Lintel could not place “${words}”. Check the values below.`,
  changeable: 'Changeable',
  nameOf: (value: string): string => `What to call ${value}`,
  varied: (values: string[]): string => `Other times it was ${values.join(', ')}.`,
};
