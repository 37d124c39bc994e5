// The words of a question about what was changed, by whom and when.

/** Each deed as it is told, and as it follows "did" or 谁. Only `added`, `modified` and `deleted` narrow the answer. */
export const DEEDS = {
  any: [
    'changed|edited|modified|touched|altered|updated|amended|revised|adjusted|tweaked|affected|happened|done|going on|worked on|working on|been up to|messed with|changing|editing|doing|' +
      '改了|改过|改的|改动了|改动过|修改了|修改过|修改的|更改了|更改过|变更了|变更过|编辑了|编辑过|调整了|调整过|更新了|更新过|动了|动过|动的|碰过|碰了|变了|变过|做了|做过|干了|干过|弄了|发生了|被改|被修改|被动过',
    'change|edit|modify|touch|alter|update|amend|revise|adjust|tweak|happen|do|work on|改|修改|更改|编辑|调整|更新|动|碰',
  ],
  added: [
    'added|created|placed|built|drew|inserted|copied|put in|新增了|新增的|新增过|新建了|新建的|新建过|加了|加过|加的|添加了|添加过|添加的|增加了|增加的|创建了|创建的|创建过|建了|建的|画了|画的|放了|放置了|放置的|新加的|新加了|复制了',
    'add|create|place|build|draw|insert|copy|新增|新建|加|添加|增加|创建|建|画|放置|复制',
  ],
  deleted: [
    'deleted|removed|erased|got rid of|took out|taken out|删了|删过|删的|删除了|删除过|删除的|删掉了|删掉的|删掉过|移除了|去掉了|被删|被删了|被删除|被删除了|被删掉|被删掉了',
    'delete|remove|erase|get rid of|take out|删|删除|删掉|移除|去掉',
  ],
  modified: [
    'moved|renamed|rotated|resized|renumbered|swapped|shifted|移了|移过|移动了|移动过|移动的|挪了|挪过|挪动了|挪动过|旋转了|旋转过|改名了|改过名|重命名了|换了|换过',
    'move|rename|rotate|resize|renumber|swap|shift|移|移动|挪|挪动|旋转|改名|重命名|换',
  ],
  undone: [
    'undone|undid|reverted|taken back|took back|撤销了|撤销过|撤销的|被撤销|撤回了',
    'undo|revert|take back|撤销|撤回',
  ],
} as const;

/** Nouns that ask by themselves: "yesterday's changes". */
export const DEED_NOUNS = {
  any: 'changes|last change|latest change|last edit|latest edit|最后一次修改|最后的修改|上一次修改|edits|modifications|alterations|updates|activity|history|change history|edit history|change log|changelog|audit trail|journal|what new|what is new|anything new|what different|what is different|改动|变更|变化|变动|修改记录|改动记录|变更记录|操作记录|编辑记录|修改历史|历史记录|修改内容|修改情况|日志|什么修改|哪些修改|的修改|哪些操作|什么操作',
  added: 'additions|新增记录',
  deleted: 'deletions|removals|删除记录',
} as const;

export const PAST_WORDS = {
  /** Only a record can answer these. */
  who: 'who|whom|when|why|what time|anyone|anybody|someone|somebody|谁|哪个人|哪些人|有人|有没有人|什么时候|何时|哪天|为什么|为啥',
  asks: 'what|which|where|how many|how much|show|list|find|tell|give|see|summarize|summarise|summary|count|select|highlight|什么|啥|哪些|哪|哪个|哪里|哪儿|哪几|多少|几|看|看看|查|查看|查询|查一下|列出|显示|统计|汇总|总结|选中',
  /** With no time, this asks how the model stands now: "are the doors deleted?" */
  whether: 'any|anything|有没有|是否|吗|没有|没',
  /** Asks where, unless levels were added or deleted. */
  whichLevels: 'which levels|what levels|which level|what level|哪些楼层|哪个楼层|哪几层|哪层|哪一层|哪些层',
  did: 'did',
  /** A name may follow. */
  by: 'by|has',
  me: 'i|ive|my|by me|mine|myself|我',
  /** In an order, it brings the object forward. */
  object: '把|将',
  /** Leads a follow-up. */
  also: 'what about|how about|same|the same|only|just|那|那么|呢|只看',
  not: 'not|but not|except|except for|excluding|other than|apart from|besides|除了|除|不是|不含|不包括|不算',
  /** The journal can narrow to a person, but not to everybody else. */
  others: 'others|other people|someone else|somebody else|anyone else|anybody else|everyone else|别人|其他人',
  and: 'and|or|和|与|或|及|跟',
  idle:
    'the|a|an|all|of|on|in|at|to|for|from|with|via|through|using|during|over|is|are|was|were|be|been|have|had|got|get|there|that|it|we|weve|our|us|you|me|show me|tell me|give me|made|make|last|latest|so far|ever|else|exactly|please|can you|could you|i want to|i need to|id like to|know|model|this model|project|this project|lintel|elements|element|things|everything|stuff|per level|by level|by category|by person|each level|' +
    '的|了|过|有|都|在|上|里|中|内|被|是|对|从|由|用|通过|些|个|一下|下|请|请问|帮我|给我|告诉我|我想|我要|知道|我们|大家|你|模型|这个模型|项目|这个项目|构件|图元|东西|地方|内容|所有|全部|一共|总共|到底|最后|进行|扇|道|根|面|樘|次|处|啊|呀|吧',
  /** It is about a snapshot, a drawing, a document, the API, or what is still to come. */
  elsewhere:
    'snapshot|snapshots|baseline|checkpoint|drawing|drawings|dxf|dwg|layer|layers|revision|revisions|minutes|meeting|spec|specs|specification|code|standard|clause|document|documents|edition|contract|api|phase|phases|would|will|should|shall|must|need|needs|if|to be|how do|how to|how can|can i|compare|' +
    '快照|基线|图层|修订|纪要|会议|规范|标准|条文|文档|合同|阶段|如果|要是|会|应该|需要|要|怎么|如何|对比|比较',
} as const;

export const DOOR_WORDS = {
  pane: 'pane|panel|chat|面板',
  ribbon: 'ribbon|ribbon button|ribbon buttons|button|buttons|pinned tools|功能区|按钮',
  mcp: 'mcp|mcp client|mcp clients|ai|agent|agents|assistant|mcp 客户端|智能体',
} as const;

/** Known before any has come. The journal adds those that have. */
export const CLIENTS = ['Claude', 'Cursor', 'Copilot', 'Codex', 'Gemini', 'Windsurf', 'Cline', 'ChatGPT'];
