import { child, type Element, elements, isOn, property } from './xml.ts';

export interface Format {
  name: string;
  list?: string;
  listLevel?: string;
  /** From 0. Word gives 9 to body text. */
  outline?: string;
  isBold: boolean;
  /** The style's id, and the ids of those that it is based on. */
  ids: string[];
}

const LONGEST_CHAIN = 20;

export class Styles {
  private readonly byId: Map<string | undefined, Element>;

  constructor(root: Element | undefined) {
    this.byId = new Map(elements(root, 'w:style').map((style) => [style.attribs['w:styleId'] ?? '', style]));
  }

  /** A paragraph's own properties over those of its style, and of the styles which that is based on. */
  formatOf(own: Element | undefined, id = property(own, 'w:pStyle')): Format {
    const chain: Element[] = [];
    for (let style = this.byId.get(id); style && chain.length < LONGEST_CHAIN; ) {
      chain.push(style);
      style = this.byId.get(property(style, 'w:basedOn'));
    }
    const layers = [own, ...chain.map((style) => child(style, 'w:pPr'))];
    const first = (read: (layer?: Element) => string | undefined) => layers.map(read).find((value) => value);
    const name = (property(chain[0], 'w:name') ?? id ?? '').toLowerCase();
    const heading = /^heading ?([1-9])$/.exec(name)?.[1];
    const font = chain.map((style) => child(style, 'w:rPr')).find((run) => child(run, 'w:b'));
    return {
      name,
      list: first((layer) => property(child(layer, 'w:numPr'), 'w:numId')),
      listLevel: first((layer) => property(child(layer, 'w:numPr'), 'w:ilvl')),
      outline: first((layer) => property(layer, 'w:outlineLvl')) ?? (heading && String(Number(heading) - 1)),
      isBold: isOn(font, 'w:b'),
      ids: chain.map((style) => style.attribs['w:styleId'] ?? ''),
    };
  }
}
