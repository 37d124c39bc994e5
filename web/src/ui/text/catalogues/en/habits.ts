const seconds = (ms: number): string => (ms < 100 ? 'under 0.1' : (ms / 1000).toFixed(ms < 10_000 ? 1 : 0));

export const habits = {
  neverUsed: 'Not used yet',
  uses: (count: number): string => (count === 1 ? 'Used once' : `Used ${count} times`),
  worked: (percent: number): string => `${percent}% worked`,
  each: (ms: number): string => `${seconds(ms)} s a use`,
  idle: (days: number): string => `Unused for ${days} days, so offered later`,
  withdrawn: (count: number): string => `Not offered for requests: it failed ${count} times in a row`,
  comesBack: 'You can still open it here. It comes back when it works or is changed.',
  putBack: 'Put it back',
  rejected: (count: number, of: number): string => `You turned it down ${count} of the last ${of} times it was matched`,
  checkIt: 'Its name or its fixed values may not say what you mean.',
  openInstead: 'If you mean another tool, type / and choose that one.',
  unflag: 'It is fine',
  notRun: (title: string, count: number): string => `“${title}” was not run: it has failed ${count} times in a row`,
  wasOut: (title: string): string => `“${title}” was not run, as it had kept failing`,
  nothingInstead: 'Nothing was run in its place.',
  openAnyway: 'Open it anyway',
  leftOut: (title: string, count: number): string => `“${title}” is left out: it has failed ${count} times in a row`,
};
