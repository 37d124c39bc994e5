export const alike = {
  others: (count: number): string => `Others like it: ${count}`,
  blocked: 'A skill’s check blocks it.',
  use: 'Use this',
  job: (label: string, day: string): string => `Past job of ${day}: “${label}”`,
  from: (label: string, day: string): string => `Values marked “past job” are from “${label}”, ${day}.`,
  builds: 'Would build',
  fails: 'Fails',
  leaves: 'Leaves out',
  said: 'Your words',
  taken: 'Past job',
  asks: 'Would ask',
};
