const elements = (count: number): string => `${count.toLocaleString('en')} element${count === 1 ? '' : 's'}`;

export const builds = {
  reopen: 'Change how this was built',
  selected: 'How the selection was built',
  builtBy: (label: string) => `Built by “${label}”`,
  updating: (label: string) => `Updates what “${label}” built`,
  newerSteps: 'Its steps have been edited since. The update follows the new ones.',
  preview: 'Preview the update',
  sum: (kept: number, moved: number, removed: number) =>
    `Of what it built, ${[
      `${kept > 0 ? elements(kept) : 'nothing'} ${kept > 1 ? 'stay' : 'stays'}`,
      ...(moved > 0 ? [`${moved} ${moved === 1 ? 'is' : 'are'} moved`] : []),
      ...(removed > 0 ? [`${removed} ${removed === 1 ? 'is' : 'are'} deleted, and made again if still needed`] : []),
    ].join('; ')}.`,
  editsLost: (count: number) => `Later edits to ${elements(count)} will be lost`,
  othersLost: (count: number) => `${elements(count)} that it did not build will be deleted too`,
  missing: (count: number) => `${elements(count)} that you have deleted since may be made again.`,
};
