import { ACTIVE_VIEW } from './project.ts';

/** Small words that carry no meaning alone. A reading may pass over them. */
export const LINKS = {
  filler:
    '要求|建议|那边|这边儿|prefer|would prefer|getting|既|占|占了|本身|唔该|咗|呢件|members|member|made|made of|made from|id say|kinda|sort of|be great|would be great|itd be great|do me a favour|do me a favor|when you can|when you get a chance|if you could|any chance|is it possible to|able to|are you able to|youre|got any|for us|btw|by the way|hmm|umm|uh|yo|dude|folks|first off|first of all|to start|finally|lastly|one more thing|another thing|end up|ends up|comes out|come out|总的来说|对了|顺手|捎带|帮着|给咱|咱|俺|劳烦|烦请|拜托|快|赶紧|马上|立刻|先给|到目前|眼下|实际上|大约|约|差不多|栋楼|幢楼|整幢|全部的|本楼|本建筑|工程|图里|图中|图上|文件|文件里|这份|那就|就是|算是|批量|一律|一并|统统|通通|整个儿|原来|原有|现有|已有|this file|this job|the drawing|revit|who|at all|yet|already|anywhere|real quick|the|i|me|my|we|us|our|you|can|could|would|will|do|does|did|should|need|want|like|id like|need a|want a|let|just|only|also|still|there|exactly|currently|actually|quick|quickly|quick question|hi|hello|hey|ok|okay|so|now|then|help|go ahead|kindly|how|got|model|this model|project|this project|building|this building|house|this house|file|whole|entire|located|situated|exist|present|available|piece|pieces|item|items|instance|instances|segment|segments|ones|value|values|quick one|ive|weve|so i|so we|the place|whole place|asking|asks|something|to order|do i order|either|come in|comes in|left over|remain|remains|summary|their|its|' +
    'wants|needs|asked for|asks for|asking for|wanted|like to|want to|need to|has to|have to|ought to|shall|must|might|maybe|perhaps|remind me|let me|any idea|wondering|curious|wonder|out of interest|sit|sits|sitting|stand|stands|standing|lie|lies|lying|live|belong|belongs|hosted|modelled|modeled|drawn|installed|come to|comes to|amount to|work out to|looking at|going on|again|too|really|simply|basically|precisely|right now|at the moment|today|asap|morning|good morning|mate|um|well|right then|alright|u|pl|overall model|in all|all told|all together|what about|how about|figure|rough|roughly|scheme|job|design|' +
    '这房子|这套房子|这栋房子|这个房子|这座楼|这幢楼|这楼|这个楼|这栋建筑|这个建筑|这座建筑|这个工程|本工程|这模型|这项目|全楼|全屋|全部楼层|模型里|模型中|项目里|项目中|请你|麻烦你|劳驾|辛苦|先|直接|顺便|另外|然后|那么|这边|咱们|大概|具体|究竟|应该|得|必须|全给|给它|做个|报|报个|说|说说|弄|搞|好|好了|就好|下吧|那几|以后|里头|里边|剩|还剩|该|此|套|座|组|只有|节|' +
    '把|将|给|请|请问|帮|帮我|帮忙|给我|替我|麻烦|我|我们|你|想|想要|要|需要|能|能否|可以|能不能|知道|一下|下|了|着|模型|这个模型|项目|这个项目|本项目|这栋楼|这栋|整栋楼|整栋|楼里|整个|建筑|房子|当前|目前|现在|只|仅|只要|就|就行|即可|都|再|也|还|分别|整体|统一|一起|那|那个|这种|那种|这类|位于|里|个|扇|樘|根|道|面|段|块|间|条|张|台|件|堵|片|种|些|掉|进行|值|内容|来|出|出来|你好|到底',
  /** Ends a request, so it is never the end of a name. */
  closing:
    '好伐|好伐啦|行伐|可以伐|伐|中不|成不|成吗|好么|可好|哒|捏|诶|哎|呐|哩|撒|噻|thankyou|tks|ty|much appreciated|appreciate it|asap please|if you would|可以不|行不|好不好|谢啦|辛苦了|麻烦了|咯|喽|哇|哟|嘞|来着|的话|please|pls|plz|thanks|thank you|thx|cheers|for me|from now on|for now|ta|thank u|many thanks|if you can|if possible|would you|can you|谢谢|多谢|感谢|谢了|啦|嘛|哈|哦|呗|么|可以吗|行吗|吧|吗|呢|啊|呀|好吗',
  a: 'a|an|another',
  all: 'every single|each and every|all|for each|every|each|any|both|任何|所有|全部|全都|全|每',
  in: 'in|on|at|of|for|inside|within|across|along|throughout|through|onto|from|by|在|的|于|用|从|由',
  /** Joins a describing word to its noun. */
  of: '的',
  is: 'say|says|reads|showing|写着|写的是|填的是|is|are|r|be|been|being|was|were|equals|equal|equal to|是|为|等于',
  with: 'thats|thatre|whichre|以|带着|配有|wherever|with|having|has|have|that|which|whose|where|using|use|有|带|带有|具有|其中',
  to: 'to|over to|into|as|为|成|到|至',
  /** Leads to the new type after a verb of swapping. */
  instead: 'for|with|by',
  and: 'and|plus|as well as|和|与|及|以及|跟|且|并且|而且|并',
  than: 'than',
  pronoun: 'their|its|它们的|它的|ones|其中|it|them|thm|em|they|those|that|它|它们|那些',
  pause: 'but|但|但是',
  base: 'base|bottom|base level|from|底部|底|底标高|底部标高|从',
  /** Who or what a request is for. That does not change what is wanted, though "site walls" are not all walls. */
  person:
    'sub|subs|gc|vendor|foreman|super|superintendent|lead|director|principal|authority|fire marshal|council|landlord|facilities|fm|order|ordering|boq|bom|bill of quantities|bill|tender package|procurement|delivery|transport|coordination|handover|records|record set|audit trail|review|qa|qc|rfi|spec|specs|spreadsheet|deadline|error|mistake|setting out error|下料|下单|订货|采购|备料|运输|报量|提量|算量|对量|核量|汇报|开会|交底|提资|归档|存档|台账|报审|送审|出错|错了|放线|经理|项目经理|主任|总工|所长|物业|专业|client|owner|boss|manager|pm|colleague|team|architect|engineer|structural engineer|designer|consultant|contractor|subcontractor|builder|supplier|fabricator|installer|joiner|tiler|electrician|carpenter|painter|glazier|roofer|bricklayer|guy|guys|people|report|presentation|submission|plumber|ironmonger|surveyor|qs|estimator|planner|inspector|tenant|neighbour|neighbor|site|site team|甲方|业主|老板|领导|同事|客户|施工方|施工队|总包|分包|监理|厂家|供应商|工程师|设计师|结构师|建筑师|审图|现场|工地',
  id: 'id|guid|global id|globalid|element id|号',
} as const;

/** Small words that change what is meant. A reading must account for each. */
export const CUES = {
  or: 'or|或|或者',
  /** Says nothing beside coordinates, but "end walls" are not all walls. */
  geometry:
    'vertices|vertex|角|顶点|两点|两端|端点|going|running|run|runs|starting|start|starts|ending|end|ends|point|points|corner|corners|position|positions|coordinates|outline|boundary|direction|axis|apart|distance|centres|centers|intervals|spacing|spaced|straight|起点|终点|角点|位置|坐标|点|处|轮廓|方向|正方向|间距|距离|相距|间隔|每隔|沿|沿着|向|往|朝|新的',
  rectangle: 'rectangle|rectangular|opposite corners|corner to corner|diagonal|矩形|对角|对角点',
  /** Says nothing after a name, as in 二层上, but alone it points somewhere. */
  within: '上|上面|中|里面|内|范围内|当中',
  /** Says nothing once something has been excepted. */
  rest: 'other|others|rest|remaining|else|其他|其它|其余|剩下|剩余|别的',
  /** Says nothing of types, but "different doors" are not all doors. */
  distinct: 'different|distinct|unique|不同',
  /** Says nothing of the speaker, but said of elements it asks for a change: "the doors need a mark". */
  need: 'need|needs|need a|needs a|want|wants|want a|should|must|need to|needs to|has to|have to|ought to|要|需要|应该|必须|得',
  /** Says nothing beside a verb that changes, but without one it is the only sign of a change. */
  otherwise: 'instead',
  /** Words that no reading can account for, though their parts look harmless. */
  place: 'here|中间|下面|下层|上层|上方|下方|上部|下部|这儿|这里|那里|外面|个别',
  not: 'havent|hasnt|wasnt|werent|didnt|aint|not|non|no|isnt|arent|dont|doesnt|never|neither|nor|不|非|不是|未|别|不要|不用',
  without:
    '没编|未编|没标|未标|没给|没录|未录|没定|没配|nothing in|nothing for|nothing under|nothing|不带|不含有|还没有|还没填|没设|未设|without|no|missing|lacking|lack|lacks|没有|没|无|缺少|缺|没填|未填|未填写|没有填写|没有填|没写',
  empty:
    'blanks|empties|empty ones|blank ones|unfilled|null|left blank|left empty|not been set|not filled|not entered|not assigned|unassigned|空的|空着|空值|没写|未设置|没有值|还没填|empty|blank|unset|not set|missing|not filled in|为空|空|空白|是空的|没填|未填|未填写',
  placeholder: 'placeholder|placeholders|dummy|占位|占位符|占位值|占位文字',
  /** Says nothing after "no" or "with": "no real fire rating". */
  real: 'real|proper|valid|actual|meaningful|usable|有效|实际|真正',
  filled:
    'filled|filled in|filled out|populated|assigned|entered|specified|defined|something in|anything in|填了|填写了|已填|已填写|填过|写了|有值|有内容',
  clear: 'clear out|wipe out|empty out|reset|unset|清掉|置空|留空|clear|wipe|blank out|清空|清除',
  except:
    'skipping|setting aside|never mind|forget|disregard|omit|omitting|with the exception of|leaving aside|别管|先别管|不管|不考虑|不看|刨去|刨除|扣除|except|except for|excluding|exclude|apart from|other than|besides|but not|all but|everywhere but|anywhere but|not counting|ignoring|ignore|skip|leave out|leave|leaving|leaving out|keep|keeping|minus|save for|bar|barring|aside from|without counting|not including|spare|dont count|do not count|dont touch|do not touch|除了|除|不计|不包含|抛开|撇开|除去|排除|不包括|不含|不算|保留|不要动|别动',
  /** Follows what is excepted. */
  aside:
    'alone|untouched|as they are|as is|out of it|out|aside|excluded|stay|stays|stay as they are|stay put|stay the same|can stay|留着|留下|要留|要留着|不要删|别删|不删|不用删|不计|不用算|别算|别算进去|不要算进去|不用算进去|不计入|不要动它|不算进去|不算在内|不要算|不用改|别改|不改|以外|之外|除外|不算|不动|不变|不要动|别动|保留|不用管',
  between: 'between|介于|之间',
  group:
    'split per|broken down per|broken out by|break out by|split out by|organized by|organised by|categorized by|by|per|each|every|for each|wise|according to|based on|against|逐|根据|grouped by|group by|split by|broken down by|按|按照|每|每个|每一|每种|各|各个|各种|分|分组|分类',
  sort: 'sorted by|sort by|ordered by|order by|sorted|排序|排列',
  first: 'top|first|前',
  top: 'top|top level|up to|going up to|顶|顶部|顶到|顶标高|顶部标高',
  named:
    'called|named|with the name|to be called|取名|取名为|名字叫|名称叫|name it|call it|labelled|labeled|叫|叫做|名为|名叫|命名为',
  selection:
    'this thing|these things|this one|this lot|this stuff|selected|selection|current selection|these|this|选中|选中的|所选|选定的|已选|选择集|这些|这|这个|这几',
  activeView: ACTIVE_VIEW,
  everything: 'everything|anything|element|elements|object|objects|things|图元|构件|元素|东西',
  vague:
    '个角度|一个角度|一定角度|an angle|some angle|a bunch|a bunch of|bunch of|a load of|a handful|a number of|loads of|few|a few|several|some|a couple|a couple of|a bit|a touch|a tad|a smidge|a hair|somewhat|some distance|a little|slightly|multiple|一点|一点点|一点儿|点儿|少许|一些|若干|几份|几次|几遍|稍微',
  times: 'times|time|copies|份|次|遍',
  clockwise: 'clockwise|cw|顺时针',
  anticlockwise: 'anticlockwise|anti clockwise|counterclockwise|counter clockwise|ccw|逆时针',
  about: 'about|around|绕|围绕',
  type: 'typ|sort|sorts|variety|varieties|款|款式|型|size|sizes|type|types|kind|kinds|section type|section types|section|sections|section size|section sizes|profile|profiles|截面|截面类型|family type|family types|类型|型号|种类|规格',
  family: 'family|families|族',
  category: 'category|categories|类别',
  parameters: 'parameter|parameters|field|fields|property|参数|字段',
  /** Opens a condition that no reading can test. */
  condition: 'if|unless|when|whenever|provided|because|since|如果|若|要是|除非',
  /** Leads to what a value was, which no reading needs. */
  former: 'rather than|instead of|in place of|而不是',
  /** Opens a remark about why the user asks. */
  remark:
    'per the|as per|for the purpose|due to|owing to|in order to|so i can|so we can|cos|coz|cause|ill|well be|weve got to|i have to|we have to|turns out|apparently|heads up|just checking|just curious|for context|不好意思|抱歉|准备|打算|急用|等着|待会|一会|回头|马上要|听说|刚才|刚刚|im|about to|i am|we are|because|since|sorry|i think|as discussed|so that|before|fyi|避让|免得|note that|我在|我正在|因为|为了|方便|以便|用来|我要做|明天|今天|下午',
} as const;

export type Link = keyof typeof LINKS;
export type Cue = Link | keyof typeof CUES;

export const COMPARISONS = {
  '>': 'more then|greater then|bigger then|larger then|more than|in excess of|upwards of|beyond|greater than|larger than|bigger than|over|above|exceeding|exceeds|exceed|大于|超过|多于|高于|超出',
  '<': 'less then|smaller then|less than|fewer than|short of|smaller than|under|below|小于|少于|低于|不到|不足|不满',
  '>=': 'at least|minimum of|no less than|大于等于|大于或等于|不小于|不少于|不低于|至少',
  '<=': 'at most|no more than|小于等于|小于或等于|不大于|不超过|不高于|至多',
  '!=': 'different from|不等于|不为',
  contains:
    'includes|include|mentions|mentioning|mention|里有|里带|中有|中带|中含|里含|里含有|中含有|里带有|中带有|里面有|里包含|中包含|contains|contain|containing|包含|含有|含',
  starts: 'starts with|start with|starting with|begins with|begin with|beginning with|开头是|开头为',
  ends: 'ends with|end with|ending with|ending in|ends in|结尾是|结尾为',
} as const;

/** Comparisons that follow their value. */
export const COMPARISONS_AFTER = {
  '>=': 'or better|or higher|and higher|upwards|onwards|往上的|or more|or over|or above|or greater|or larger|or bigger|and over|and above|and up|以上|及以上',
  '<=': 'or lower|and lower|and down|or less|or under|or below|or smaller|and under|and below|以下|及以下|以内',
  starts: '打头|起头|开头',
  ends: '结尾',
} as const;

export const EXTREMES = {
  max: 'max|maximum|greatest|最大|最大值',
  min: 'min|minimum|least|最小|最小值',
} as const;

export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Storeys that go by a word, and the same word as it appears in level names. */
export const STOREYS: [said: string, named: string][] = [
  ['ground floor|ground level|gf|首层|底层', 'ground|gf|首层|erdgeschoss|eg|rdc'],
  ['basement|basement level|cellar|地下室|地库|地下层', 'basement|cellar|地下室|keller|kellergeschoss'],
  ['屋顶层|屋面层|roof level', 'roof|屋顶|屋面|dach'],
  // Known for storeys, so that one which the model lacks is asked about as a level.
  ['untergeschoss|kellergeschoss|keller', 'untergeschoss|kellergeschoss|keller|ug|kg'],
  ['obergeschoss', 'obergeschoss|og'],
  ['penthouse level|penthouse floor|机房层', 'penthouse|机房'],
  ['attic|阁楼', 'attic|阁楼'],
  ['mezzanine|夹层', 'mezzanine|夹层'],
  // Which level these are depends on whether roofs and foundations count, so no name fits and Lintel asks.
  [
    'top floor|top storey|upper floor|lower floor|upstairs|downstairs|this level|this floor|顶层|楼上|楼下|这层|本层|这一层',
    '',
  ],
];
