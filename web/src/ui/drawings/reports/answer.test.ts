import { describe, expect, it } from 'vitest';
import { block, clinic, dxf, insert, line, room, swing, text } from '../../../documents/drawings/dxf.fixture.ts';
import { isAboutDrawing } from '../../../documents/drawings/question.ts';
import { readDrawing } from '../../../documents/drawings/read-drawing.ts';
import { filesNamed, readQuestion } from '../../../documents/drawings/read-question.ts';
import { answer } from './answer.ts';
import { changesReport } from './changes.ts';
import type { Report } from './report.ts';

function ask(say: string, file = clinic(1)): Report[] {
  const drawing = readDrawing(file);
  return readQuestion(say, drawing, 'east-clinic.dxf').flatMap((asked) => answer({ ...asked, drawing, space: 0 }));
}

const headlines = (say: string, file?: Buffer) =>
  ask(say, file)
    .map(({ headline }) => headline)
    .join(' ');
const rowsOf = (report?: Report) =>
  report?.lists.flatMap(({ rows }) => rows.map(({ label, count }) => `${label}: ${count}`));

describe('a typed question', () => {
  it.each([
    ['How many doors are in east-clinic.dxf?', '3 doors, counted as blocks.'],
    ['count the doors per floor in the east clinic drawing', '3 doors, counted as blocks.'],
    ['图纸里一共有多少门窗？', '3 doors, counted as blocks. 1 window, counted as blocks.'],
    ["how many doors are drawn in the architect's drawing", '3 doors, counted as blocks.'],
    ['how many fire doors', '1 door, counted as blocks.'],
    ['doors on the ground plan', '2 doors, counted as blocks.'],
    ['图中有几樘D1门', '2 doors, counted as blocks.'],
    ['how many doors are not fire rated', 'Lintel cannot tell from the drawing which are “not fire rated”.'],
    ['how many lines on layer WALL', '16 entities.'],
    ['how many lines are not on layer WALL', 'Lintel cannot tell from the drawing which are “not”.'],
    ['how many blocks are outside layer A-DOOR', 'Lintel cannot tell from the drawing which are “outside”.'],
    ['how many texts', '10 texts.'],
    ['how many texts in model space', '7 texts.'],
    ['which notes say removed', '0 texts.'],
    ['A-DOOR图层上有什么', '3 entities.'],
    ['how many times is block Single used', '2 blocks placed, with 1 name.'],
    ['how many different blocks are there', '4 blocks placed, with 3 names.'],
    ['what is the drawing number?', 'DWG_NO: C-201'],
    ['这张图的比例是多少', 'SCALE: 1:50'],
    ['who drew it', 'DRAWN_BY: Mei'],
    ['who checked it', 'No attribute of the title block is tagged as that field.'],
    ['图纸的单位', 'The header says metres, but the geometry suggests millimetres.'],
    ['which texts mention "plan"', '2 texts.'],
    ['候诊室在哪里', 'What matches “候诊室”'],
    ['how many rooms', 'A drawing has room labels, not rooms, so they are not counted.'],
    ['how many stairs', 'No layer, block or text matches “stairs”.'],
  ])('%s', (say, headline) => {
    expect(headlines(say)).toBe(headline);
  });

  it.each([
    ['how many doors are in the drawing?', true],
    ['doors in east-clinic', true],
    ['which layers are there?', true],
    ['what is on the A-DOOR layer?', true],
    ['compare the two drawings', true],
    ['图纸里有多少扇门', true],
    ['how many doors are there?', false],
    ['how many doors on level 1', false],
    ['what layers does this wall type have', false],
    ['what must the drawing show', false],
    ['rename the drawing A101', false],
    ['有多少张图纸', false],
    ['当前视图中有多少门', false],
    ['选中的图元有几个', false],
  ])('%s is about a drawing: %s', (say, isAbout) => {
    expect(isAboutDrawing(say, [{ name: 'east-clinic.dxf' }, { name: 'Level 1.dxf' }])).toBe(isAbout);
    expect(isAboutDrawing(say, [])).toBe(false);
  });

  it('means the file that it names', () => {
    const files = ['ward-a.dxf', 'ward-a-2.dxf', 'Garage.dxf'].map((name) => ({ name }));
    expect(filesNamed('doors in ward-a-2', files)).toEqual([files[1]]);
    expect(filesNamed('compare ward-a with ward-a-2', files)).toEqual(files.slice(0, 2));
    expect(filesNamed('units of the garage drawing', files)).toEqual([files[2]]);
  });
});

describe('doors and windows', () => {
  const blocks = ['B1', '$DorLib2D$1', 'Door tag', 'Cabinet 2 door'].map((name) =>
    block(name, line('0', 0, 0, 900, 0)),
  );

  it('are counted for each separate plan, by tag and by block', () => {
    expect(rowsOf(ask('doors')[0])).toEqual([
      'Ground plan: 2',
      'Upper plan: 1',
      'D1: 2',
      'D2: 1',
      'Single: 2',
      'Fire rated: 1',
    ]);
  });

  it.each([
    ['doors on the second floor', '2 doors, counted as blocks.'],
    ['二层有几樘门', '2 doors, counted as blocks.'],
    ['2楼的门', '2 doors, counted as blocks.'],
    ['首层有几樘门', '1 door, counted as blocks.'],
    ['doors on level 12', '3 doors drawn as blocks. There may be others.'],
    ['地下二层的门', '4 doors, counted as blocks.'],
    ['FM1 doors on the level 2 plan', '1 door, counted as blocks.'],
    ['doors on level 3', 'Lintel cannot tell from the drawing which are “level 3”.'],
    ['where is the second floor plan', 'What matches “second floor plan”'],
  ])('are counted by storey, however it is said: %s', (say, headline) => {
    const floors = ['一层', '二层', '十二层', '地下二层'].flatMap((storey, at) => [
      ...room(at * 20_000, 0),
      text('NOTES', at * 20_000, -1500, `${storey}平面图`),
      ...Array.from({ length: at + 1 }, (_, door) =>
        insert('DOOR', 'B1', at * 20_000 + door * 1500, 100, { A: `FM${door}` }),
      ),
    ]);
    expect(headlines(say, dxf([...floors, swing('DOOR', 46_000, 900)], { blocks }))).toBe(headline);
  });

  it('are added up by type where Revit gave each its own block', () => {
    const names = ['Flush - 900-31001-Level 1', 'Flush - 900-V2-Level 1', 'Flush - 750-31007-Level 1'];
    const file = dxf(
      names.map((name) => insert('A-DOOR', name, 0, 0)),
      { blocks: names.map((name) => block(name)) },
    );
    expect(rowsOf(ask('doors', file)[0])?.slice(0, 2)).toEqual(['Flush - 900: 2', 'Flush - 750: 1']);
  });

  it('are never estimated from arcs', () => {
    const file = dxf([swing('A-OPENING', 0, 30), swing('A-OPENING', 90, 36)], { header: [9, '$INSUNITS', 70, 4] });
    expect(headlines('doors', file)).toBe('The doors cannot be counted reliably.');
    expect(headlines('arcs on the door layers', file)).toBe('2 entities.');
    expect(headlines('units', file)).toBe('The header says millimetres, but the geometry suggests inches.');
  });

  it('are told apart on a shared layer by name or tag, or left out', () => {
    const entities = [
      insert('WINDOW', '$DorLib2D$1', 0, 0),
      insert('门窗', 'B1', 0, 0, { A: 'FM1021' }),
      insert('门窗', 'B1', 0, 0, { A: 'C1515' }),
      insert('门窗', 'B1', 0, 0),
    ];
    expect(headlines('doors and windows', dxf(entities, { blocks }))).toBe(
      '2 doors drawn as blocks. There may be others. 1 window drawn as blocks. There may be others.',
    );
  });

  it('are not tags, cupboards or outdoor things', () => {
    const entities = [
      insert('A-DOOR-IDEN', 'B1', 0, 0),
      insert('A-DOOR', 'Door tag', 0, 0),
      insert('0', 'Cabinet 2 door', 0, 0),
      insert('OUTDOOR', 'B1', 0, 0),
    ];
    expect(headlines('doors', dxf(entities, { blocks }))).toBe('The doors cannot be counted reliably.');
  });

  it('are found in arrays, and in a floor that is one block', () => {
    const floor = block('Floor', ...room(0, 0), ...room(9000, 0), [...insert('DOORS', 'B1', 0, 0), 70, 3, 44, 2000]);
    expect(headlines('doors', dxf([insert('DOORS', 'Floor', 0, 0)], { blocks: [...blocks, floor] }))).toBe(
      '3 doors, counted as blocks.',
    );
  });
});

describe('two versions', () => {
  const version = (file: Buffer) => ({ name: 'plan', drawing: readDrawing(file) });

  it('differ in what was added, removed, moved and tagged anew', () => {
    const { headline, lists } = changesReport(version(clinic(1)), version(clinic(2)));
    expect(headline).toBe('1 added, 1 removed, 2 changed.');
    expect(lists.map(({ rows }) => rows.map(({ label, detail }) => `${label} (${detail})`))).toEqual([
      ['Fixed (A-GLAZ)'],
      ['TEXT · <b>Check</b> on site (NOTES)'],
      ['Single · D1 (A-DOOR · moved)', 'Single · D9 (A-DOOR · text: D2 → D9)'],
    ]);
  });

  it('do not differ in order, handles or rounding', () => {
    const numbered = (entities: (string | number)[][]) => dxf(entities.map((entity, index) => [...entity, 5, index]));
    const [before, after] = [numbered(room(0, 0)), numbered(room(1e-7, 0).reverse())];
    expect(changesReport(version(before), version(after)).headline).toBe('No entity differs.');
  });
});
