import type { Drawing, Point } from '../drawing.ts';
import type { DxfRecord, Records } from './records.ts';

export interface BlockDefinition {
  name: string;
  base: Point;
  records: DxfRecord[];
  isExternal: boolean;
  madeFrom?: string;
}

const FROZEN = 1;
const EXTERNAL = 4;

/** The layers, blocks and layouts. CAD programs take no notice of case in their names. */
export class Tables {
  private readonly layersByName = new Map<string, Drawing['layers'][number]>();
  private readonly blocks = new Map<string, BlockDefinition>();
  private readonly blockRecords = new Map<string, DxfRecord>();

  constructor(private readonly sections: Records['sections']) {
    for (const entry of sections.get('TABLES') ?? []) {
      const name = entry.text(2);
      if (entry.type === 'BLOCK_RECORD') this.blockRecords.set(entry.text(5), entry);
      if (entry.type !== 'LAYER') continue;
      this.layersByName.set(name.toUpperCase(), {
        name,
        isOff: entry.number(62) < 0 || (entry.number(70) & FROZEN) > 0,
      });
    }
    let open: BlockDefinition | undefined;
    for (const record of sections.get('BLOCKS') ?? []) {
      if (record.type === 'BLOCK') {
        const isExternal = (record.number(70) & EXTERNAL) > 0;
        open = { name: record.text(2), base: record.point(10), records: [], isExternal };
        this.blocks.set(open.name.toUpperCase(), open);
      } else if (record.type === 'ENDBLK') open = undefined;
      else open?.records.push(record);
    }
    for (const entry of this.blockRecords.values()) {
      const source = entry.split(1001).find(({ type }) => type === 'AcDbBlockRepBTag');
      const block = this.blockNamed(entry.text(2));
      if (source && block) block.madeFrom = this.blockRecords.get(source.text(1005))?.text(2);
    }
  }

  get layers(): Drawing['layers'] {
    return [...this.layersByName.values()];
  }

  /** A layer need not be declared. */
  layerNamed(name: string): string {
    const layer = this.layersByName.get(name.toUpperCase()) ?? { name, isOff: false };
    this.layersByName.set(name.toUpperCase(), layer);
    return layer.name;
  }

  blockNamed(name: string): BlockDefinition | undefined {
    return this.blocks.get(name.toUpperCase());
  }

  /** Model space and the current layout are in the section of entities. Each other layout is a block. */
  spaces(): { name: string; records: DxfRecord[] }[] {
    const entities = this.sections.get('ENTITIES') ?? [];
    const held = (block: string): DxfRecord[] => this.blockNamed(block)?.records ?? [];
    const layouts = (this.sections.get('OBJECTS') ?? [])
      .flatMap((object) => (object.type === 'LAYOUT' ? object.split(100) : []))
      .filter((part) => part.type === 'AcDbLayout')
      .sort((a, b) => a.number(71) - b.number(71))
      .map((layout) => {
        const block = this.blockRecords.get(layout.text(330))?.text(2).toUpperCase() ?? '';
        return { name: layout.text(1), block, owner: layout.text(330), records: [...held(block)] };
      })
      .filter(({ name, block }) => block !== '*MODEL_SPACE' && name.toUpperCase() !== 'MODEL');
    const model = { name: 'Model', records: [...held('*MODEL_SPACE')] };
    const unnamed = { name: 'Layout1', records: [] };
    const current = layouts.find(({ block }) => block === '*PAPER_SPACE') ?? layouts[0] ?? unnamed;
    for (const record of entities) {
      const owners = record.all(330);
      const layout = layouts.find(({ owner }) => owners.includes(owner));
      (layout ?? (record.number(67) ? current : model)).records.push(record);
    }
    return [model, ...layouts, ...(unnamed.records.length > 0 ? [unnamed] : [])];
  }
}
