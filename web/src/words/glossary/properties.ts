/** Something that people ask of an element, and the built-in parameters that hold it in any Revit language. */
export interface Property {
  /** The first, and the first in Chinese, are also tried as the names of an office's own parameters. */
  nouns: string;
  /** `BuiltInParameter` names or `@` fields. The first that a category has is the one. */
  heldIn: string;
  /** As in "3 m high" and "how high". */
  adjectives?: string;
  /** The words for more, less, most and least of it. */
  degrees?: [more: string, less: string, most: string, least: string];
  /** In mm. A length outside this range is asked about. */
  usual?: [number, number];
}

const THICKNESS = 'WALL_ATTR_WIDTH_PARAM FLOOR_ATTR_DEFAULT_THICKNESS_PARAM FLOOR_ATTR_THICKNESS_PARAM';

/** A key here is also the role by which a tool's parameter claims a value. */
export const PROPERTIES: Record<string, Property> = {
  length: {
    nouns:
      'length|长度|len|running length|lengthwise|lf|lin ft|linear ft|lineal feet|lineal metre|linear footage|lm|running metre|延米|延长米|米数|run of|metreage|meterage|footage|linear metre|linear meter|linear feet|长',
    heldIn: 'CURVE_ELEM_LENGTH INSTANCE_LENGTH_PARAM',
    adjectives: 'long|short|in length',
    degrees: ['longer|长于|长过', 'shorter|短于', 'longest|最长', 'shortest|最短'],
    usual: [10, 500_000],
  },
  width: {
    nouns: 'width|宽度|wd|宽',
    heldIn: 'FAMILY_WIDTH_PARAM DOOR_WIDTH WINDOW_WIDTH WALL_ATTR_WIDTH_PARAM RBS_CURVE_WIDTH_PARAM',
    adjectives: 'wide|narrow|in width',
    degrees: ['wider|宽于|宽过', 'narrower|窄于', 'widest|最宽', 'narrowest|最窄'],
    usual: [10, 30_000],
  },
  height: {
    nouns: 'height|ht|hgt|unconnected height|unbounded height|高度|无连接高度|房间标示高度|高',
    heldIn:
      'WALL_USER_HEIGHT_PARAM FAMILY_HEIGHT_PARAM DOOR_HEIGHT WINDOW_HEIGHT ROOM_HEIGHT RBS_CURVE_HEIGHT_PARAM LEVEL_ELEV',
    adjectives: 'high|tall|low|in height',
    degrees: [
      'taller|higher|高过|高于',
      'shorter|lower than|矮于|低于',
      'tallest|highest|最高',
      'shortest|lowest|最矮|最低',
    ],
    usual: [50, 200_000],
  },
  thickness: {
    nouns: 'thickness|thk|default thickness|厚度|默认的厚度|厚',
    heldIn: `${THICKNESS} ROOF_ATTR_DEFAULT_THICKNESS_PARAM CEILING_THICKNESS`,
    adjectives: 'thick|thin',
    degrees: ['thicker|厚于', 'thinner|薄于', 'thickest|最厚', 'thinnest|最薄'],
    usual: [5, 5000],
  },
  area: {
    nouns:
      'area|面积|sq ft|sqft|sf|sq m|square foot|平米数|占地|size of|floor space|how much space|建筑面积|使用面积|floor area|surface area|square footage|square metre|square meter|square feet|sqm|m2|平方米|平米|平方',
    heldIn: 'ROOM_AREA HOST_AREA_COMPUTED',
    adjectives: 'big|large|small',
    degrees: ['', '', 'largest|biggest|roomiest|most spacious|hugest', 'smallest|tiniest|littlest'],
  },
  volume: {
    nouns:
      'volume|体积|vol|cubic feet|cu ft|混凝土量|混凝土用量|混凝土体积|混凝土方量|砼方量|砼量|立方|concrete volume|cubic metre|cubic meter|m3|方量|立方米',
    heldIn: 'ROOM_VOLUME HOST_VOLUME_COMPUTED',
  },
  perimeter: { nouns: 'perimeter|周长', heldIn: 'ROOM_PERIMETER HOST_PERIMETER_COMPUTED' },
  diameter: {
    nouns: 'diameter|直径|bore|口径|dia|管径',
    heldIn: 'RBS_PIPE_DIAMETER_PARAM RBS_CURVE_DIAMETER_PARAM',
    degrees: ['thicker|粗于', 'thinner|细于', 'thickest|最粗', 'thinnest|最细'],
    usual: [3, 5000],
  },
  sill: {
    nouns: 'sill height|底高度|sill|sil|sill ht|cill|cill height|窗台离地|窗台标高|窗台高度|窗台高|窗台|离地',
    heldIn: 'INSTANCE_SILL_HEIGHT_PARAM',
    usual: [10, 20_000],
  },
  head: { nouns: 'head height|顶高度', heldIn: 'INSTANCE_HEAD_HEIGHT_PARAM', usual: [50, 20_000] },
  elevation: {
    nouns: 'elevation|elev|rl|高程|标高|标高值|绝对标高',
    heldIn: 'LEVEL_ELEV',
    adjectives: 'far above zero|far above ground|far above datum|far up|above zero|above datum',
  },
  baseOffset: { nouns: 'base offset|底部偏移', heldIn: 'WALL_BASE_OFFSET FAMILY_BASE_LEVEL_OFFSET_PARAM' },
  levelOffset: {
    nouns: 'height offset from level|offset from level|自标高的高度偏移|标高偏移',
    heldIn: 'FLOOR_HEIGHTABOVELEVEL_PARAM',
  },
  hostOffset: { nouns: 'offset from host|相对主体的偏移', heldIn: 'INSTANCE_FREE_HOST_OFFSET_PARAM' },
  baseConstraint: { nouns: 'base constraint|底部约束', heldIn: 'WALL_BASE_CONSTRAINT' },
  topConstraint: { nouns: 'top constraint|顶部约束', heldIn: 'WALL_HEIGHT_TYPE' },
  topOffset: { nouns: 'top offset|顶部偏移', heldIn: 'WALL_TOP_OFFSET FAMILY_TOP_LEVEL_OFFSET_PARAM' },
  span: { nouns: 'span|跨度|跨', heldIn: '', adjectives: 'spanning' },
  along: {
    nouns: 'distance from the start|距起点|离起点|距墙起点|距离起点|离墙起点',
    heldIn: '',
    adjectives:
      'from the start|from its start|from start|from the wall start|from the walls start|along it|along the wall',
  },
  storeyHeight: { nouns: 'floor to floor height|floor to floor|storey height|story height|层高', heldIn: '' },
  clearHeight: { nouns: 'ceiling height|clear height|headroom|净高|净空', heldIn: 'CEILING_HEIGHTABOVELEVEL_PARAM' },
  size: { nouns: 'size|尺寸|大小', heldIn: 'ROOM_AREA RBS_CALCULATED_SIZE' },
  mark: { nouns: 'mark|标记', heldIn: 'ALL_MODEL_MARK', adjectives: 'marked' },
  number: { nouns: 'number|编号|号码', heldIn: 'ROOM_NUMBER SHEET_NUMBER ALL_MODEL_MARK', adjectives: 'numbered' },
  name: { nouns: 'name|名称|名字|名', heldIn: 'ROOM_NAME @name' },
  sheetNumber: { nouns: '图号|图纸编号', heldIn: 'SHEET_NUMBER' },
  sheetName: { nouns: '图名|图纸名称', heldIn: 'SHEET_NAME' },
  currentRevision: { nouns: '当前修订|当前版次', heldIn: 'SHEET_CURRENT_REVISION' },
  comments: { nouns: 'comment|cmt|note|remark|注释|备注', heldIn: 'ALL_MODEL_INSTANCE_COMMENTS' },
  typeName: { nouns: '类型名称|类型名', heldIn: 'ALL_MODEL_TYPE_NAME' },
  typeMark: { nouns: 'type mark|类型标记', heldIn: 'ALL_MODEL_TYPE_MARK' },
  typeComments: { nouns: 'type comment|类型注释', heldIn: 'ALL_MODEL_TYPE_COMMENTS' },
  description: { nouns: 'description|说明', heldIn: 'ALL_MODEL_DESCRIPTION' },
  manufacturer: {
    nouns: 'made by|manufactured by|supplied by|manufacturer|制造商|mfr|maker|make of|brand|品牌|厂家',
    heldIn: 'ALL_MODEL_MANUFACTURER',
  },
  fireRating: {
    nouns: 'fire rating|fire resistance|防火等级|耐火等级|耐火极限',
    heldIn: 'FIRE_RATING DOOR_FIRE_RATING',
  },
  function: { nouns: 'function|功能', heldIn: 'FUNCTION_PARAM' },
  structural: { nouns: '', heldIn: 'WALL_STRUCTURAL_SIGNIFICANT FLOOR_PARAM_IS_STRUCTURAL' },
  floorFinish: { nouns: 'floor finish|flooring|楼板面层|地面|地面做法|地面面层', heldIn: 'ROOM_FINISH_FLOOR' },
  wallFinish: { nouns: 'wall finish|墙面面层|墙面做法', heldIn: 'ROOM_FINISH_WALL' },
  ceilingFinish: { nouns: 'ceiling finish|天花板面层|顶棚做法', heldIn: 'ROOM_FINISH_CEILING' },
  phase: { nouns: 'phase created|phase|创建的阶段|阶段', heldIn: 'PHASE_CREATED' },
  material: { nouns: 'material|structural material|材质|材料|结构材质', heldIn: 'STRUCTURAL_MATERIAL_PARAM' },
  department: { nouns: 'department|部门|dept|科室', heldIn: 'ROOM_DEPARTMENT' },
  occupancy: { nouns: 'occupancy|占用', heldIn: 'ROOM_OCCUPANCY' },
  system: { nouns: 'system classification|system|系统分类|系统', heldIn: 'RBS_SYSTEM_CLASSIFICATION_PARAM' },
  systemName: { nouns: 'system name|系统名称', heldIn: 'RBS_SYSTEM_NAME_PARAM' },
};

/** An adjective that stands for a test of a property. Without `equals`, the test is that it has a value. */
export interface Trait {
  words: string;
  property: string;
  equals?: string | boolean;
}

export const TRAITS: Trait[] = [
  { words: 'interior|internal|inner|内|内部|室内', property: 'function', equals: 'Interior' },
  { words: 'exterior|external|outer|外|外部|室外', property: 'function', equals: 'Exterior' },
  { words: 'structural|load bearing|loadbearing|bearing|承重|结构', property: 'structural', equals: true },
  { words: 'nonstructural|nonbearing|nonloadbearing', property: 'structural', equals: false },
  { words: 'fire rated|rated|fire|防火', property: 'fireRating' },
];

export const YES = 'yes|true|on|是';
export const NO = 'no|false|off|否';
