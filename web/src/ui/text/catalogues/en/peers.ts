export const peers = {
  guesses: 'What it decides without asking you',
  changes: 'What differs in Lintel',
  thing: { level: 'level', view: 'view', type: 'type', element: 'element' },
  inCategory: (thing: string, category: string): string => `${thing} (${category})`,
  first: (thing: string): string => `It takes whichever ${thing} it finds first.`,
  fallback: (thing: string): string => `If it does not find the right ${thing}, it takes any other.`,
  lowestLevel: 'It takes the lowest level.',
  highestLevel: 'It takes the highest level.',
  defaultType: 'It uses whichever type is Revit’s default at the time.',
  fixedNames: (names: string[]): string => `It always uses these names: “${names.join('”, “')}”.`,
  fixedSizes: (sizes: string[]): string => `It always uses these sizes: ${sizes.join(', ')}.`,
  asked: (values: [title: string, value: string][]): string =>
    `Lintel asks you for what it would have assumed: ${values.map(([title, value]) => `${title} (${value})`).join(', ')}.`,
  unused: (names: string[]): string => `Left out, because it never uses them: ${names.join(', ')}.`,
  needs: (needs: string[]): string => `Its author’s conditions, which Lintel does not check: ${needs.join(' · ')}`,
  unchecked: 'Its own check of the result is not run. The preview shows you every change.',
  refusal: {
    unreadable: (detail: string): string => `This file cannot be read as a tool. ${detail}`,
    newer: (version: number): string =>
      `This tool is in version ${version} of revit-bridge’s format, and Lintel reads version 1. Look for a newer Lintel.`,
    tooMany: (most: number): string => `This tool has more than ${most} inputs. Ask its author to split it.`,
    twice: (name: string): string => `This tool has two inputs called “${name}”. Ask its author to rename one.`,
    undeclared: (name: string): string =>
      `This tool uses “${name}”, which is not among its inputs. Ask its author to add it under parameters.`,
    pastedCode: (name: string): string =>
      `This tool would run what you type for “${name}” as code, which Lintel never does. Ask its author to give it a number type, or to put it in quotation marks.`,
  },
};
