// The words in which whole things are described: what is built, what is measured of it, and which way.

/** `along` and `across` are said of rows, and `both` is each way. */
export type Axis = 'x' | 'y' | 'both' | 'along' | 'across';
export type Side = 'north' | 'south' | 'east' | 'west';

export type Link =
  | 'a'
  | 'above'
  | 'again'
  | 'and'
  | 'at'
  | 'below'
  | 'by'
  | 'each'
  | 'end'
  | 'first'
  | 'for'
  | 'from'
  | 'in'
  | 'measure'
  | 'no'
  | 'of'
  | 'on'
  | 'only'
  | 'point'
  | 'square'
  | 'to'
  | 'with';

export interface Sense {
  thing?: string;
  /** A thing that comes with it, as beams do with a frame. */
  implies?: string;
  /** What a value beside it is. One that `leads` takes the value after it sooner than the one before. */
  aspect?: string;
  leads?: boolean;
  /** Of a grid, it is said of one bay and not of the whole. */
  isOfBay?: boolean;
  axis?: Axis;
  side?: Side;
  /** The corner that a point is, as shares of the whole from the south-west. */
  anchor?: [number, number];
  /** A choice, and the key of its option. */
  option?: [string, string];
  link?: Link;
  /** A count that the word itself holds. */
  count?: number;
}

/** The categories of the things that have types. Other things of the glossary go by their category's id. */
export const CATEGORY_OF_THING: Record<string, string> = {
  wall: 'OST_Walls',
  door: 'OST_Doors',
  window: 'OST_Windows',
  column: 'OST_StructuralColumns',
  beam: 'OST_StructuralFraming',
  slab: 'OST_Floors',
  roof: 'OST_Roofs',
  sheet: 'OST_TitleBlocks',
  furniture: 'OST_Furniture',
  chair: 'OST_Furniture',
  table: 'OST_Furniture',
};

/** Plurals need no entry. */
export const THINGS: [Sense, string][] = [
  [{ thing: 'bay' }, 'bay|span|structural bay|跨|跨数|个开间|个柱距'],
  [
    { thing: 'row' },
    'row|line|run|bank|bench of|long bench of|long row|long line|long run|strip|排|行|一排|一行|一列|一溜|一字排开|排数|行数',
  ],
  [{ thing: 'file' }, '列|列数'],
  [
    { thing: 'ring' },
    'ring|circle|circular array|polar array|radial array|rotunda|圈|一圈|环形|圆周|环|圆上|围一圈|围成一圈',
  ],
  [{ thing: 'grid' }, 'grid|array|matrix|structural grid|阵列|网格|矩阵|方阵'],
  [{ thing: 'gridline' }, 'gridline|grid line|axis grid|axes|axis line|setting out grid|轴网|轴线|轴|定位轴线'],
  [
    { thing: 'gridline', axis: 'x' },
    'vertical gridline|vertical grid line|vertical grid|vertical line|vertical|竖向轴线|竖轴|数字轴|竖向轴',
  ],
  [
    { thing: 'gridline', axis: 'y' },
    'horizontal gridline|horizontal grid line|horizontal grid|horizontal line|horizontal|横向轴线|水平轴线|横轴|字母轴|横向轴',
  ],
  [{ thing: 'column' }, 'column|col|post|pillar|structural column|柱|柱子|立柱|结构柱|框架柱|框柱'],
  [{ thing: 'column', implies: 'grid' }, 'column grid|column layout|柱网|框架柱网'],
  [{ thing: 'column', implies: 'row' }, 'colonnade|柱廊|柱列'],
  [{ thing: 'frame', implies: 'beam' }, 'frame|structural frame|框架|框架结构|结构框架'],
  [{ thing: 'beam' }, 'beam|girder|framing|tie beam|ring beam|梁|主梁|框架梁|连梁|圈梁'],
  [
    { thing: 'slab' },
    'slab|floor|floor slab|floor plate|deck|ground floor slab|板|楼板|地板|地坪|地坪板|底板|地面|楼面',
  ],
  [{ thing: 'roof' }, 'roof|flat roof|roof level|roof slab|lid|平屋顶|平屋面|屋顶|屋面|屋面板|顶板|屋盖'],
  [
    { thing: 'wall' },
    'wall|outside wall|outer wall|external wall|exterior wall|perimeter wall|internal wall|interior wall|墙|墙体|外墙|内墙|围墙|直墙',
  ],
  [{ thing: 'door' }, 'door|doorway|entrance door|门|房门'],
  [{ thing: 'window' }, 'window|clerestory window|高窗|侧窗|窗|窗户|窗子|外窗'],
  [
    { thing: 'room' },
    'room|office|cellular office|bedroom|classroom|storeroom|box room|bathroom|washroom|restroom|kitchen|kitchenette|toilet|lab|laboratory|store|lobby|study|garage|booth|closet|cupboard|ward|cell|unit|房间|办公室|房|屋|屋子|间|室|教室|宿舍|客房|单间',
  ],
  [{ thing: 'corridor' }, 'corridor|hallway|passage|walkway|single loaded|走廊|走道|过道|外廊|通道'],
  [
    { thing: 'corridor', option: ['corridor', 'middle'] },
    'double loaded|central corridor|centre corridor|center corridor|corridor between|corridor down the middle|corridor in the middle|内廊|内廊式|内走廊|中间走廊|中走廊|中间是走廊|双面布房',
  ],
  [
    { thing: 'shell' },
    'shell|office building|office block|办公楼|tower|block|box|envelope|building|shed|warehouse|enclosure|pavilion|hut|外壳|壳|壳子|盒子|房子|小房子|建筑|厂房|仓库|围护|外围护|小楼',
  ],
  [{ thing: 'furniture' }, 'desk|workstation|furniture|办公桌|课桌|书桌|工位|家具'],
  [{ thing: 'table' }, 'table|桌|桌子|餐桌|会议桌'],
  [{ thing: 'chair' }, 'chair|seat|椅|椅子|座椅|办公椅'],
  [{ thing: 'level' }, 'level|storey|story|stories|floors|basement level|basement|标高|层|楼层|层楼|层数|地下|地下室'],
  [{ thing: 'level', count: 1 }, 'single storey|single story|单层'],
  [{ thing: 'bay', count: 1 }, 'single bay|single span|单跨|一个开间'],
  [
    { thing: 'plan' },
    'plan|floor plan|plan view|floor plan view|view|平面|平面图|楼层平面|平面视图|楼层平面图|楼层平面视图|视图',
  ],
  [{ thing: 'sheet' }, 'sheet|drawing sheet|sheet set|title block|titleblock|drawing set|平面图纸|图纸|图框|出图'],
];

const SIDES: [Side, string, string, string][] = [
  ['north', 'north|northern', '北', 'y'],
  ['south', 'south|southern', '南', 'y'],
  ['east', 'east|eastern', '东', 'x'],
  ['west', 'west|western', '西', 'x'],
];
const OPPOSITE = { north: '南', south: '北', east: '西', west: '东' };

const each = (leads: string, tails: string): string =>
  leads
    .split('|')
    .flatMap((lead) => tails.split('|').map((tail) => `${lead} ${tail}`))
    .join('|');

const COMPASS = SIDES.flatMap(([side, en, zh, axis]): [Sense, string][] => [
  [{ side }, `${en}|${zh}`],
  [
    { side, link: 'on' },
    `${each(en, 'wall|walls|side|face|facade|elevation|edge')}|${each(zh, '墙|面|侧|边|立面|面墙|侧墙|外墙')}|朝${zh}`,
  ],
  [{ side, link: 'end' }, `${each(en, 'end|corner')}|${each(zh, '端|头')}`],
  [
    { side, axis: axis as Axis },
    `${each('going|running|heading|marching|stepping|towards|due', side)}|${side}ward|${side}wards|${each('向|往', zh)}|${each(`自${OPPOSITE[side]}|从${OPPOSITE[side]}|由${OPPOSITE[side]}`, `向${zh}|到${zh}|往${zh}`)}|正${zh}`,
  ],
]);

export const WORDS: [Sense, string][] = [
  ...COMPASS,
  [
    { axis: 'x' },
    'running east west|going east west|running west east|running west to east|x|x axis|x direction|x dir|east west|west east|east to west|west to east|e w|ew|left to right|across|horizontally|x向|x方向|x轴|x轴方向|东西|东西向|东西走向|东西方向|横向|水平方向|从左到右|从左往右|自左向右',
  ],
  [
    { axis: 'y' },
    'running north south|going north south|running south north|running south to north|y|y axis|y direction|y dir|north south|south north|north to south|south to north|n s|ns|bottom to top|up|vertically|y向|y方向|y轴|y轴方向|南北|南北向|南北走向|南北方向|纵向|竖向|从下到上|从下往上|自下而上',
  ],
  [
    { axis: 'both' },
    'both ways|each way|both directions|each direction|either way|two way|x and y|双向|两个方向|两向|纵横|纵横向|纵横两向|横竖|xy',
  ],
  [
    { axis: 'along' },
    'along row|along the row|along each row|along the rows|along a row|along rows|in a row|in each row|in the row|within a row|within each row|within the row|within rows|per row|to a row|each row|rows run|rows running|rows go|side to side|每排|每行|排内|行内|同排|左右',
  ],
  [
    { axis: 'across' },
    'row to row|between rows|between the rows|front to back|排与排|排与排之间|排间|行间|前后|前后排',
  ],
  [
    { aspect: 'spacing' },
    'c c|cc|ctc|o c|oc|crs|ctrs|cts|centres|centers|on centre|on center|on centres|on centers|centre to centre|center to center|apart|pitch|intervals|一个间距',
  ],
  [
    { aspect: 'spacing', leads: true },
    'spacing|spacings|spaced|every|bay size|bay sizes|bay width|bay widths|间距|间隔|中心距|中心间距|中距|柱距|跨度|跨距|轴距|每跨|每隔|距|距离|相距',
  ],
  [{ aspect: 'spacing', leads: true, axis: 'across' }, 'row spacing|row pitch|排距|行距|排间距|行间距'],
  [{ aspect: 'spacing', leads: true, axis: 'along' }, '列距|列间距'],
  [{ aspect: 'width' }, 'wide|宽'],
  [{ aspect: 'width', leads: true }, 'width|widths|frontage|宽度|面宽'],
  [{ aspect: 'width', leads: true, isOfBay: true }, '开间'],
  [{ aspect: 'depth' }, 'deep|深'],
  [{ aspect: 'depth', leads: true }, 'depth|深度'],
  [{ aspect: 'depth', leads: true, isOfBay: true }, '进深'],
  [{ aspect: 'length' }, 'long|长'],
  [{ aspect: 'length', leads: true }, 'length|长度|总长'],
  [{ aspect: 'size' }, 'overall|footprint|size|sized|in plan|on plan|尺寸|总尺寸|平面尺寸|大小|截面'],
  [{ aspect: 'height' }, 'high|tall|高'],
  [{ aspect: 'height', leads: true }, 'height|高度'],
  [
    { aspect: 'storeyHeight' },
    'floor to floor|floor to floor height|f2f|ftf|storey height|storey heights|story height|floor height|层高|层间距',
  ],
  [{ aspect: 'thickness' }, 'thick|thk|thickness|厚|厚度'],
  [{ aspect: 'sill' }, 'sill|sills|cill|cills|sill height|cill height|窗台|窗台高|窗台高度|离地|距地|台高'],
  [{ aspect: 'radius' }, 'radius|rad|r|半径'],
  [{ aspect: 'diameter' }, 'diameter|dia|ø|φ|直径'],
  [
    { aspect: 'overhang' },
    'overhang|overhangs|overhanging|oversail|oversailing|projecting|cantilever|cantilevering|past|beyond|外挑|挑出|悬挑|出挑|外扩|外伸',
  ],
  [{ aspect: 'extension' }, 'extension|extending|extend|extended|出头|伸出'],
  [{ aspect: 'offset', leads: true }, 'offset'],
  [{ aspect: 'elevation', leads: true }, 'elevation|elevations|elev|el|rl|ffl|高程'],
  [
    { aspect: 'name', leads: true },
    'name|names|named|called|call it|call them|name it|name them|labelled|labeled|label them|labels|lettered|letter|letters|名字|名称|命名|命名为|名为|叫|取名',
  ],
  [{ aspect: 'number', leads: true }, 'number|numbers|numbered|numbering|编|编号|图号|轴号|房号|房间号'],
  [
    { aspect: 'top', leads: true },
    'top|tops|top level|up to|going up to|顶|顶部|顶到|顶标高|顶部标高|高到|通到|做到|升到',
  ],
  [{ aspect: 'base', leads: true }, 'base|base level|bottom|底|底部|底标高|底部标高'],
  [{ anchor: [0, 0] }, 'south west|southwest|sw|bottom left|lower left|西南|左下'],
  [{ anchor: [1, 0] }, 'south east|southeast|se|bottom right|lower right|东南|右下'],
  [{ anchor: [0, 1] }, 'north west|northwest|nw|top left|upper left|西北|左上'],
  [{ anchor: [1, 1] }, 'north east|northeast|ne|top right|upper right|东北|右上'],
  [
    { option: ['placing', 'middle'], anchor: [0.5, 0.5] },
    'middle|centre|center|centred|centered|central|centrally|mid|midpoint|midway|halfway|居中|正中|中间|中央|中点|中心|正中间|圆心',
  ],
  [
    { option: ['placing', 'even'] },
    'evenly|even|equally|equal|evenly spaced|equally spaced|spaced evenly|spaced equally|equal spacing|equal bays|symmetrical|symmetrically|spread|distributed|均布|均匀|均分|等距|等间距|等分|对称|平均',
  ],
  [
    { option: ['measured', 'centres'] },
    'centreline|centrelines|centerline|centerlines|centre line|centre lines|center line|center lines|wall centres|wall centers|to centres|to centers|wall axes|cl|中线|中心线|墙中|墙中线|墙中心|墙中心线|轴线尺寸|按轴线',
  ],
  [
    { option: ['measured', 'inside'] },
    'inside|internal|internally|clear|inside faces|inner faces|inside face|internal faces|净|净尺寸|内净|净空|内皮|内墙面',
  ],
  [
    { option: ['measured', 'outside'] },
    'outside|external|externally|outside faces|outer faces|outside face|external faces|外包|外皮|外墙面|外包尺寸',
  ],
  [
    { option: ['slabEdge', 'centres'] },
    'column centres|column centers|column centrelines|column centerlines|column centre lines|column lines|no overhang|without overhang|到柱中心|到柱中|到柱中线|齐柱中|齐柱中心|到轴线|不外挑|不出挑|不悬挑',
  ],
  [
    { option: ['split', 'yes'] },
    'split|separate|storey by storey|floor by floor|level by level|typical floor|typical storey|typical|repeat|repeated|stacked|分层|逐层|标准层|重复',
  ],
  [{ option: ['corridorEnds', 'closed'] }, 'closed|enclosed|walled|walled in|capped|封闭|封上|封住|封口|封头|闭合'],
  [{ option: ['corridorEnds', 'open'] }, 'open ends|open ended|ends open|open at both ends|两端敞开|两端不封|两端开敞'],
  [
    { option: ['corridor', 'middle'], link: 'each' },
    'each side|either side|both sides|per side|a side|两侧|两边|每侧|每边|南北两侧|南北各',
  ],
  [
    { option: ['windowSide', 'all'], link: 'each' },
    'each wall|every wall|all four walls|all walls|all sides|all four sides|每面墙|四面各',
  ],
  [
    { option: ['host', 'selected'] },
    'selected wall|this wall|that wall|existing wall|选中的墙|选中墙|所选墙|所选的墙|这面墙|这道墙|这堵墙',
  ],
  [
    { option: ['outline', 'shaped'] },
    'l shaped|u shaped|t shaped|l shape|u shape|polygon|polygonal|l形|l型|u形|t形|多边形',
  ],
  [
    { link: 'again' },
    'like last time|as last time|same as last time|like before|as before|same as before|like the last one|like the last job|as usual|跟上次一样|和上次一样|像上次那样|照上次|同上次|老样子',
  ],
  [{ link: 'a' }, 'a|an|another|一个|一栋|一座|一榀|一套'],
  [{ link: 'above' }, 'above|on top of|之上|以上|上方|上面'],
  [{ link: 'below' }, 'below|under|beneath|之下|以下|下方|下面'],
  [{ link: 'and' }, 'and|plus|then|or|和|与|及|以及|跟|并|加|再|然后'],
  [{ link: 'at' }, 'at|在|位于|放在|放到|于'],
  [{ link: 'by' }, 'by|乘|乘以'],
  [{ link: 'each' }, 'each|per|apiece|each one|每|各|每个|分别|每张|每樘|各自'],
  [{ link: 'each', thing: 'room' }, '每间|每个房间'],
  [
    { link: 'each', thing: 'level', option: ['split', 'yes'] },
    'all levels|all floors|each floor|every floor|per floor|each level|every level|per level|each storey|every storey|per storey|each story|每层|各层|每一层',
  ],
  [{ link: 'end' }, 'end|ends|端|两端|端部|终点|端头|墙端'],
  [{ link: 'first' }, 'first|1st|first one|lowest|lowest one|第一|首|首个|最低|最下面'],
  [{ link: 'for' }, 'for'],
  [{ link: 'from' }, 'from|从|自|由'],
  [{ link: 'in' }, 'in|along|沿|沿着'],
  [{ link: 'measure' }, 'nr|nos|off|pcs|个|根|樘|扇|张|把|道|条|块|面|套|组|栋|座'],
  [
    { link: 'no' },
    'no|not|without|omit|skip|leave out|dont need|不要|不带|不用|不设|不做|不需要|不加|不建|不开|不含|没有|无|先不要|不放|不画|不出',
  ],
  [{ link: 'of' }, 'of'],
  [{ link: 'on' }, 'on|onto|facing|朝|朝向|通向|开向|对着'],
  [{ link: 'only' }, 'only|只|只要|仅'],
  [
    { link: 'point' },
    'point|points|corner|corners|opposite corners|diagonal corners|对角|对角点|origin|position|location|start|starting|starts|beginning|intersection|insertion point|coordinates|about|around|round about|round a|round the|两点|through|outline|点|角|角点|起点|原点|基点|交点|坐标|位置|起始点|定位点|插入点|轮廓|顶点|绕|围绕',
  ],
  [{ link: 'square' }, 'square|sq|见方'],
  [{ link: 'to' }, 'to|thru|till|until|到|至'],
  [{ link: 'with' }, 'with|having|has|gets|get|带|有|配|带有|含'],
];

/** Beside the glossary's fillers and its verbs of making, these say nothing that a sequence could do otherwise. */
export const IDLE = [
  // What it is for.
  'canopy|loading|carport|car park|parking|school|hospital|clinic|factory|workshop|library|gym|hotel|canteen|cafeteria|annex|podium|mezzanine|structure|教学楼|宿舍楼|实验楼|住宅楼|综合楼|车间|车库|库房|食堂|学校|医院|商场|雨棚|裙房',
  'party|dividing|common|leave it open|left open|打出来|画出来|建出来|搭出来|排出来',
  'the|it|its|them|their|they|this|that|these|is|are|be|being|as|all|both|own|same|new|simple|plain|basic|small|little|big|large|standard|regular|straight|rectangular|rectangle|structural|total|altogether|type|types|family|use|using|give|give me|do|model|set|set up|setting out|out|layout|laid out|arrange|arranged|arrangement|placed|positioned|set at|going|running|run along|go|goes|between|over|across the top|on top|atop|into|off the|opening onto|opening off|opening|opens|serving|leading|side by side|next to each other|adjacent|adjoining|sharing|shared|share|tie|tied|tying|connect|connecting|connected|joining|linking|spanning|framed|edge|edges|flush|measured|measure|dimensions|dimension|dims|sizes|taken|direction|directions|way|back to the start|back to start|close it|loop|yet|wing|block of|suite|identical|matching|corresponding|respective|associated|onwards|onward|upwards|sequentially|consecutively|in order|including|include|complete|full|plz|ones|w|uneven|unequal|irregular|varying|nothing else|side|sides|more|extra|additional|stack|enclose|enclosing|underside|full height|fill|perimeter|all round|downstand|facade|punch|punched|hosted|please',
  '的|是|为|都|均|全部|用|采用|选用|使用|设|设置|开|布|布置|摆|摆放|放|放置|排列|排布|并排|排开|做|建|画|出|生成|搭|立|来|弄|上|中|内|里|处|共|一共|总共|合计|一片|一样|相同|同样|那根|那个|那张|按|按照|以|算|计|量|留|预留|开始|开头|起|往上|向上|依次|顺序|递增|方向|向|边|板边|类型|型号|规格|之间|相邻|共用|共墙|连续|连接|拉通|拉|整体|简单|普通|矩形|长方形|回到起点|对应|相应|新|新的|各一|铺|盖|装|安|安装|四周|四面|周圈|同时|需要|其中|所有|一下|号|上下|结构|作为|整个|小|大|围|围成',
].join('|');
