// Words that many tools are asked for with. A tool's `<check>` stands for the set of that name.

/** A set that is named as one of the glossary's actions comes on top of that action's verbs. */
export const SHARED_WORDS: Record<string, string> = {
  create:
    'set…up|draw up|prepare|produce|give me a|give me an|get me a|get a|get another|need|need a|need an|制作|出|弄|来一',
  copy: 'dup|copy of|copied|duplicated|拷|克隆|照抄',
  delete: 'drop|take…off|take…out|clear…out|clean…out|strip|去掉|拿掉|撤掉',
  check:
    'check|audit|review|verify|validate|inspect|vet|qa|qc|look over|look through|go over|go through|scan|once-over|make sure|flag|检查|审查|审核|核查|校核|校验|验证|核对|排查|自查|体检|审一下|审下|查一下|查查|查下|过一遍',
  export:
    'export|exported|save|save…out|save…as|write…out|send|send…out|dump|download|publish|convert|output|push…out|kick…out|spit…out|turn…into|<create>|导出|导|导成|导为|导到|输出|出|另存|另存为|存|存成|存为|保存|转|转成|转为|转换|发',
  off: 'turn…off|switch…off|shut…off|toggle…off|关掉|关闭|关了',
  on: 'turn…on|switch…on|turn…back on|switch…back on|toggle…on|开启',
  unused:
    'unused|not used|not in use|not using|never used|not being used|no longer used|aren’t used|aren’t being used|aren’t using|isn’t used|don’t use|nobody uses|nobody’s using|no one uses|no one is using|no instance|未使用|未用|没用|没用到|没用过|没有用到|没有使用|没使用|不用的|用不到|用不上|无用|闲置',
  tag: 'tag|label|标签|标记',
  view: 'view|this view|active view|current view|plan|this plan|floor plan|ceiling plan|rcp|section|elevation|3d view|legend|视图|当前视图|本视图|这个视图|平面|平面图|楼层平面|剖面|立面|图例',
  schedule: 'schedule|this schedule|明细表|当前明细表',
  parameter: 'parameter|param|shared parameter|project parameter|参数|共享参数|项目参数',
};

/** Words that add nothing once a tool has been asked for by a word of its own, by what the tool does. */
export const LIGHT_WORDS = {
  any: 'run|run a|out|up|over|whole|stuff|proper|right|go|going|going on|back|work out|please|each|individual|total|份|次|遍|版|各|各个|各种|各自|已经|已|这个|这张|这些|一共|怎|怎么|怎么样|样|地方|情况|状况|往|过|上|中|后|进行|跑|整|整楼|全|那个',
  order:
    '做|做个|靠|挂|挂上|own|its own|appear|plain|element|grab|pop|stick|start|run off|这张图纸|一起|make|put|give|take|get|use|using|set|set up|send|do|apply|turn|change|update|edit|auto|automatically|automatic|用|使用|采用|放|加|建|存|弄|设|设置|改|改成|改为|设为|设成|调成|调整|显示|自动',
  /** "The new walls" would narrow any other request. */
  making: 'new|next|separate|extra|additional|fresh|dedicated|新|新的|下一|再',
  question:
    'give|floating|floating around|obvious|ours|analyze|analyse|分析|报|报出|找出来|take|take a look|look at|go through|read|print|print out|flag|involved|exist|like|whether|if|why|are they|读|读一下|是否|是不是|到底|具体',
};

/** They ask about the model, so a request that has one is no order. */
export const ASKS_ABOUT = /^(哪 些|哪 几|哪 个|有 没 有|是 否|是 否 有|是 不 是|多 少|how many|why)$/;
export const OPENS_QUESTION = /^(which|what|whats|who|any|are|is|were|has|did|does)$/;

export const OPENS_PURPOSE =
  /^(so (that|i|we|it|they|the|no|nobody|people)\b|before (i|we|it|someone|somebody|anyone)\b|(i|we) (need|want|have) to |for (later|reference|comparison)|免得|以免|以便|方便|防止|避免|以防|我要拿|拿去|后面好|回头|用于)/i;

export const FILE_NAME_PARTS = {
  number: /(?<!\{)\b(?:(?:sheet|drawing) )?(?:number|no)(?![a-z])|图号|图纸编号/gi,
  name: /(?<![{a-z])(?:(?:sheet|drawing|view) )?(?:name|title)(?![a-z])|图名|图纸名称|视图名称/gi,
  revision: /(?<![{a-z])rev(?:ision)?(?![a-z])|版次|版本号?|修订号?/gi,
};

export const COLOURS = 'red|orange|yellow|green|blue|purple|brown|black|grey|gray|white';
export const COLOURS_ZH = '红橙黄绿蓝紫棕黑灰白';
