// Which sizes each body and feature takes, and what they are called in a question.
import type { Localized } from '../../words/localized.ts';
import type { FeatureKind, Role, Shape, Trait } from './lexicon.ts';

export const ROUND_SHAPES: Shape[] = ['disc', 'rod', 'shaft', 'tube', 'ring', 'flange', 'cone', 'frustum', 'revolved'];

export const CUTS: (FeatureKind | 'body')[] = ['pocket', 'window', 'slot', 'groove'];

const PLACING: Role[] = ['count', 'rows', 'rowsOf', 'columns', 'pitch', 'gauge', 'gap', 'from', 'offset'];
const CUT: Role[] = [
  'length',
  'width',
  'depth',
  'side',
  'diameter',
  'radius',
  'overall',
  'floor',
  'wall',
  'circle',
  'angle',
  ...PLACING,
];
const HOLE: Role[] = ['diameter', 'radius', 'depth', 'thread', 'circle', 'angle', 'side', 'floor', ...PLACING];

export const SIZES: Record<FeatureKind | 'flat' | 'turned', Role[]> = {
  flat: ['length', 'width', 'thickness', 'height', 'depth', 'side', 'overall', 'flats'],
  turned: [
    'diameter',
    'radius',
    'outer',
    'bore',
    'wall',
    'floor',
    'length',
    'width',
    'thickness',
    'height',
    'depth',
    'overall',
    'sections',
  ],
  hole: HOLE,
  counterbore: HOLE,
  pocket: CUT,
  window: CUT,
  slot: CUT,
  groove: [...CUT, 'bore', 'outer'],
  notch: ['length', 'width', 'depth', 'side', 'count', 'from', 'offset'],
  rebate: ['width', 'depth', 'height', 'side', 'count', 'from'],
  boss: ['diameter', 'radius', 'outer', 'height', 'length', 'thickness', 'count'],
  rounding: ['radius', 'count'],
  chamfer: ['chamfer', 'angle', 'count'],
};

/** These describe the body, wherever they stand. */
export const BODY_TRAITS: Trait[] = [
  'upright',
  'lying',
  'hollow',
  'stepped',
  'truncated',
  'pointed',
  'upwards',
  'downwards',
  'triangular',
  'hexagonal',
];

const NOUNS: Record<FeatureKind | 'body' | 'countersink', [string, string]> = {
  body: ['', ''],
  hole: ['Hole', '孔'],
  counterbore: ['Counterbore', '沉孔'],
  countersink: ['Countersink', '锥形沉孔'],
  pocket: ['Pocket', '凹槽'],
  window: ['Cut-out', '开口'],
  slot: ['Slot', '长圆孔'],
  groove: ['Groove', '槽'],
  notch: ['Notch', '缺口'],
  rebate: ['Rebate', '企口'],
  boss: ['Boss', '凸台'],
  rounding: ['Corner', '圆角'],
  chamfer: ['Chamfer', '倒角'],
};

/** What can be asked for, and the roles by which a typed answer may name it. */
export const ASKED = {
  length: ['length', '长度', 'length'],
  width: ['width', '宽度', 'width'],
  thickness: ['thickness', '厚度', 'thickness height depth'],
  height: ['height', '高度', 'height thickness length depth'],
  depth: ['depth', '深度', 'depth'],
  size: ['size', '尺寸', 'side chamfer'],
  diameter: ['diameter', '直径', 'diameter outer'],
  topDiameter: ['diameter at the top', '顶面直径', 'diameter'],
  radius: ['radius', '半径', 'radius'],
  flats: ['size across the flats', '对边距离', 'flats'],
  bore: ['bore', '内径', 'bore'],
  circle: ['circle diameter', '分布圆直径', 'circle'],
  count: ['count', '数量', 'count'],
  countX: ['count along x', ' X 向数量', 'count'],
  countY: ['count along y', ' Y 向数量', 'count'],
  pitchX: ['pitch along x', ' X 向间距', 'pitch gauge'],
  pitchY: ['pitch along y', ' Y 向间距', 'pitch gauge'],
  inset: ['centres from the edges', '中心到边的距离', 'from'],
  fromX: ['centre from the west edge', '中心到西边的距离', ''],
  fromY: ['centre from the south edge', '中心到南边的距离', ''],
  layout: ['layout', '的排列方式', ''],
  origin: ['positions are measured from', '坐标的原点', ''],
  measured: ['distance is measured to', '的距离量至', ''],
  direction: ['direction', '的方向', ''],
  side: ['side', '的位置', ''],
  profile: ['profile, as (radius, height)', '轮廓（半径，高度）', ''],
  unit: ['unit of the sizes that have none', '未注明单位的尺寸的单位', ''],
} satisfies Record<string, [english: string, chinese: string, roles: string]>;
export type Asked = keyof typeof ASKED;

export type Noun = keyof typeof NOUNS;

export function titleOf(kind: Noun, asked: Asked): Localized {
  const [[noun, chineseNoun], [size, chineseSize]] = [NOUNS[kind], ASKED[asked]];
  const english = `${noun} ${size}`.trim();
  return { en: english.charAt(0).toUpperCase() + english.slice(1), zh: `${chineseNoun}${chineseSize}` };
}

export const OPTIONS = {
  centred: { en: 'Centred', zh: '居中' },
  corners: { en: 'In the corners', zh: '在四角' },
  row: { en: 'In a row', zh: '排成一排' },
  circle: { en: 'On a circle', zh: '沿圆周' },
  square: { en: 'In a square', zh: '排成正方形' },
  centre: { en: 'Its centre', zh: '中心' },
  edge: { en: 'Its near edge', zh: '近边' },
  x: { en: 'East-west', zh: '东西向' },
  y: { en: 'North-south', zh: '南北向' },
  north: { en: 'North', zh: '北边' },
  south: { en: 'South', zh: '南边' },
  east: { en: 'East', zh: '东边' },
  west: { en: 'West', zh: '西边' },
  southWest: { en: 'South-west corner', zh: '西南角' },
  southEast: { en: 'South-east corner', zh: '东南角' },
  northWest: { en: 'North-west corner', zh: '西北角' },
  northEast: { en: 'North-east corner', zh: '东北角' },
  tapped: { en: 'Tapped', zh: '螺纹孔' },
  clearance: { en: 'Clearance', zh: '过孔' },
  mm: { en: 'mm', zh: '毫米' },
  cm: { en: 'cm', zh: '厘米' },
  dm: { en: 'dm', zh: '分米' },
  m: { en: 'm', zh: '米' },
  in: { en: 'inches', zh: '英寸' },
  ft: { en: 'feet', zh: '英尺' },
} satisfies Record<string, Localized>;
export type Option = keyof typeof OPTIONS;
