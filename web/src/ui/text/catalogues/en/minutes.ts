import { counted } from './counted.ts';

type Direction = 'least' | 'most';

const bound = (direction: Direction, limit: string): string => `at ${direction} ${limit}`;

export const minutes = {
  open: 'Actions',
  count: (count: number) => counted(count, 'action'),
  about: 'Found by their wording, so some may be missed. What the minutes do not say is left empty.',
  none: 'No action was found in this document. You can add your own.',
  meeting: 'Date of the meeting',
  noMeeting: 'Without it, a date such as “next Friday” stays empty.',
  columns: {
    number: 'No.',
    action: 'Action',
    owner: 'Owner',
    due: 'Due',
    dueAsWritten: 'Due, as written',
    place: 'Place',
    links: 'Linked to',
    ids: 'Element ids',
    source: 'Source',
    page: 'Page',
    document: 'Document',
  },
  row: (number: number) => `Action ${number}`,
  asWritten: (words: string) => `The minutes say “${words}”, which gives no certain day.`,
  page: (page: number) => `p. ${page}`,
  add: 'Add an action',
  remove: 'Remove this action',
  removed: 'Action removed.',
  putBack: 'Put it back',
  passedOver: 'Missed one? See the rest of the minutes',
  makeAction: 'Make this an action',
  link: 'Link…',
  linkTo: (name: string) => `Link to ${name}`,
  unlink: (name: string) => `Remove the link to ${name}`,
  linkSearch: 'A level, room, mark or id',
  noSuchName: 'The model has no such level, room, mark or id.',
  linkSelection: (count: number) => `Link the ${counted(count, 'selected element')}`,
  tooManyLinks: (most: number) => `An action can have up to ${most} links.`,
  select: 'Select in the model',
  selectAll: 'Select all',
  notInModel: (names: string[], model: string) => `Not in the open model: ${names.join(', ')}. Linked in ${model}.`,
  export: 'Export',
  formats: { xlsx: 'Excel', csv: 'CSV', bcf: 'BCF' },
  fileName: (title: string) => `${title} - actions`,
  unreadable: (path: string) =>
    `${path} in the data folder is damaged, or from a newer Lintel. It is left as it is. Repair or remove it to go on.`,
  notSaved: 'Your last edits are not saved.',
  overtaken: 'This list has been changed in another window, so your last edits are not saved.',
  saveMine: 'Save mine',

  check: {
    open: 'Check in the model',
    noModel: 'Open a model to check it.',
    figure: 'Figure',
    confirm: 'Proposed from the clause’s words. Confirm what it limits, and where it applies.',
    mustBe: 'Must be',
    bound,
    named: 'Only if named',
    namedHint: 'Part of a name or type',
    noParameter: (category: string) => `This model has no parameter of ${category} that this figure could limit.`,
    title: (category: string, named: string, parameter: string, direction: Direction, limit: string) =>
      `${category}${named && ` named “${named}”`}: ${parameter} ${bound(direction, limit)}`,
    citation: (document: string, edition: string, clause: string, page?: number) =>
      [document, edition, clause, page && `p. ${page}`].filter(Boolean).join(', '),
    notClear: (parameter: string) =>
      `The clause means a clear dimension, which ${parameter} is not: an element may pass here and still be too small.`,
    noCertificate:
      'Lintel reports measurements and does not certify compliance. A door’s Width, for one, is not its clear width.',
    save: 'Keep as a skill',
    saved: 'Kept. It now warns in every preview.',
    show: 'Show the skill',
    superseded: (citation: string) => `Its source has been superseded: ${citation}. Read the edition in force.`,
    gone: (citation: string) => `Its source is not in Library, so Lintel cannot tell if it is in force: ${citation}.`,
    sourceSuperseded: 'Source superseded',
  },
};
