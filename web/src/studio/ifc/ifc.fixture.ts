// Writes small IFC files for tests. Lengths given to it are in mm, and written in the file's unit.
import { Building } from '../building.ts';
import { readIfc } from './read-ifc.ts';

const MM_IN = { MILLI: 1, CENTI: 10, METRE: 1000, FOOT: 304.8, INCH: 25.4 };

export const real = (value) => value.toFixed(9);

export const encoded = (text) =>
  `\\X2\\${text
    .split('')
    .map((unit) => unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0'))
    .join('')}\\X0\\`;

export class IfcText {
  lines = [];

  constructor({ schema = 'IFC4', unit = 'MILLI', program = 'Drafter', ground = 0, areaUnit = '$' } = {}) {
    Object.assign(this, { schema, program, ground, scale: MM_IN[unit] });
    const si = (type, name, prefix = '$') => this.add(`IFCSIUNIT(*,.${type}UNIT.,${prefix},.${name}.)`);
    const converted = (type, name, factor, base) => {
      const measure = this.add(`IFCMEASUREWITHUNIT(IFCRATIOMEASURE(${factor}),${si(type, base)})`);
      const exponents = this.add('IFCDIMENSIONALEXPONENTS(1,0,0,0,0,0,0)');
      return this.add(`IFCCONVERSIONBASEDUNIT(${exponents},.${type}UNIT.,'${name}',${measure})`);
    };
    const length = /FOOT|INCH/.test(unit)
      ? converted('LENGTH', unit, real(this.scale / 1000), 'METRE')
      : si('LENGTH', 'METRE', unit === 'METRE' ? '$' : `.${unit}.`);
    const area =
      areaUnit === 'FOOT'
        ? converted('AREA', 'SQUARE FOOT', '0.09290304', 'SQUARE_METRE')
        : si('AREA', 'SQUARE_METRE', areaUnit);
    const units = this.add(`IFCUNITASSIGNMENT((${length},${area},${si('VOLUME', 'CUBIC_METRE')}))`);
    this.context = this.add(`IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,${this.axes([0, 0, 0])},$)`);
    this.rooted('PROJECT', `'Project',$,$,$,$,(${this.context}),${units}`);
  }

  add(record) {
    this.lines.push(`#${this.lines.length + 1}=${record};`);
    return `#${this.lines.length}`;
  }

  rooted(kind, attributes) {
    return this.add(`IFC${kind}('${String(this.lines.length).padStart(22, '0')}',$,${attributes})`);
  }

  length(mm) {
    return real(mm / this.scale);
  }

  point(coordinates) {
    return this.add(`IFCCARTESIANPOINT((${coordinates.map((mm) => this.length(mm))}))`);
  }

  line(...points) {
    return this.add(`IFCPOLYLINE((${points.map((point) => this.point(point))}))`);
  }

  axes(origin, degrees = 0) {
    const x = [Math.cos, Math.sin].map((part) => real(part((degrees * Math.PI) / 180)));
    return this.add(
      `IFCAXIS2PLACEMENT3D(${this.point(origin)},${this.add('IFCDIRECTION((0.,0.,1.))')},${this.add(`IFCDIRECTION((${x},0.))`)})`,
    );
  }

  placement([x, y, z], degrees) {
    return this.add(`IFCLOCALPLACEMENT($,${this.axes([x, y, z + this.ground], degrees)})`);
  }

  storey(name, elevation) {
    const placement = this.placement([0, 0, elevation]);
    return this.rooted('BUILDINGSTOREY', `'${name}',$,$,${placement},$,$,.ELEMENT.,${this.length(elevation)}`);
  }

  /** `size` is a box from the element's origin, and `profile` any other outline of height `size[2]`. */
  element(kind, name, { on, at = [0, 0, 0], turn = 0, size, profile, axis, tail = '$' } = {}) {
    const shape = (role, type, item) =>
      this.add(`IFCSHAPEREPRESENTATION(${this.context},'${role}','${type}',(${item}))`);
    const shapes = [];
    if (size) {
      const [x, y, height] = size;
      const corners = profile ?? [
        [0, 0],
        [x, 0],
        [x, y],
        [0, y],
      ];
      const area = this.add(`IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,${this.line(...corners, corners[0])})`);
      const up = this.add('IFCDIRECTION((0.,0.,1.))');
      shapes.push(
        shape(
          'Body',
          'SweptSolid',
          this.add(`IFCEXTRUDEDAREASOLID(${area},${this.axes([0, 0, 0])},${up},${this.length(height)})`),
        ),
      );
    }
    if (axis) shapes.push(shape('Axis', 'Curve2D', this.line(...axis)));
    const representation = size ? this.add(`IFCPRODUCTDEFINITIONSHAPE($,$,(${shapes}))`) : '$';
    const element = this.rooted(kind, `'${name}',$,$,${this.placement(at, turn)},${representation},${tail}`);
    if (on && kind === 'SPACE') this.relate('AGGREGATES', on, `(${element})`);
    else if (on) this.relate('CONTAINEDINSPATIALSTRUCTURE', `(${element})`, on);
    return element;
  }

  relate(kind, first, second) {
    this.rooted(`REL${kind}`, `$,$,${first},${second}`);
  }

  type(kind, name, elements, tail = '$,.NOTDEFINED.') {
    const type = this.rooted(kind, `'${name}',$,$,$,$,$,${tail}`);
    if (elements.length > 0) this.relate('DEFINESBYTYPE', `(${elements})`, type);
    return type;
  }

  /** Values are written as given: `IFCLABEL('A')`. */
  properties(element, set, values) {
    const members = Object.entries(values).map(([name, value]) =>
      this.add(`IFCPROPERTYSINGLEVALUE('${name}',$,${value},$)`),
    );
    this.relate('DEFINESBYPROPERTIES', `(${element})`, this.rooted('PROPERTYSET', `'${set}',$,(${members})`));
  }

  toString() {
    return [
      'ISO-10303-21;',
      'HEADER;',
      "FILE_DESCRIPTION((''),'2;1');",
      `FILE_NAME('','',(''),(''),'','${this.program}','');`,
      `FILE_SCHEMA(('${this.schema}'));`,
      'ENDSEC;',
      'DATA;',
      this.lines.join('\n'),
      'ENDSEC;',
      'END-ISO-10303-21;\n',
    ].join('\n');
  }
}

/** A 6 m wall with a door and a window in its first 4 m, and behind it an L-shaped room with a desk. */
export function cabin(options = {}) {
  const ifc = new IfcText(options);
  const on = ifc.storey('Upper', 3000);
  ifc.storey('Ground', 0);
  const wall = ifc.element('WALLSTANDARDCASE', 'W-1', {
    on,
    at: [0, 0, 3000],
    size: [6000, 200, 2800],
    axis: [
      [0, 0],
      [6000, 0],
    ],
  });
  ifc.type('WALLTYPE', 'Brick 200', [wall]);
  const insert = (kind, name, x, sill, width, height) => {
    const hole = ifc.element('OPENINGELEMENT', '', { at: [x, -50, 3000 + sill], size: [width, 300, height] });
    const tail = `$,${ifc.length(height)},${ifc.length(width)}`;
    const filling = ifc.element(kind, name, { on, at: [x, 0, 3000 + sill], size: [width, 50, height], tail });
    ifc.relate('VOIDSELEMENT', wall, hole);
    ifc.relate('FILLSELEMENT', hole, filling);
    return filling;
  };
  const door = insert('DOOR', 'D-1', 1000, 0, 900, 2100);
  ifc.type('DOORSTYLE', 'Flush', [door], `.${options.operation ?? 'SINGLE_SWING_LEFT'}.,.NOTDEFINED.,.F.,.F.`);
  insert('WINDOW', 'F-1', 3000, 900, 1000, 1200);
  const profile = [
    [0, 0],
    [6000, 0],
    [6000, 2000],
    [3000, 2000],
    [3000, 4000],
    [0, 4000],
  ];
  const room = ifc.element('SPACE', '201', {
    on,
    at: [0, 200, 3000],
    size: [0, 0, 2800],
    profile,
    tail: "'Study',.ELEMENT.,$,$",
  });
  ifc.element('FURNISHINGELEMENT', 'Desk', { on, at: [2000, 1000, 3000], turn: 90, size: [1600, 800, 740] });
  return { ifc, on, wall, door, room };
}

export async function read(content) {
  const bytes = content instanceof Uint8Array ? content : new TextEncoder().encode(String(content));
  const { building, notes } = await readIfc(bytes, { fileName: 'Cabin.ifc' });
  Building.parse(building);
  const all = (category) => building.elements.filter((element) => element.category === `OST_${category}`);
  const typeOf = (element) => building.types.find(({ id }) => id === element.type);
  const valuesOf = (element) => ({ ...typeOf(element)?.builtIn, ...element.builtIn });
  return { building, notes, all, typeOf, valuesOf };
}
