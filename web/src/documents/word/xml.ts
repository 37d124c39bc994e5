import { parseDocument } from 'htmlparser2';

type Node = ReturnType<typeof parseDocument>['children'][number];
export type Element = Extract<Node, { attribs: unknown }>;

export const elements = (parent: { children: Node[] } | undefined, name?: string): Element[] =>
  (parent?.children ?? []).filter((node): node is Element => 'attribs' in node && (!name || node.name === name));

export const child = (parent: Element | undefined, name: string): Element | undefined => elements(parent, name)[0];

/** The value of a property, which Word writes as `<w:name w:val="…"/>`. */
export const property = (parent: Element | undefined, name: string) => child(parent, name)?.attribs['w:val'];

export const isOn = (parent: Element | undefined, name: string) =>
  child(parent, name) !== undefined && !/^(?:0|false|off)$/.test(property(parent, name) ?? '');

export const parseXml = (xml: string): Element | undefined =>
  elements(parseDocument(xml, { xmlMode: true, withStartIndices: true, withEndIndices: true }))[0];
