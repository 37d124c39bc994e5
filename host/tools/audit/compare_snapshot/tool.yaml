format: 1
title: { en: Compare with a snapshot, zh: 与快照比较 }
description:
  en: Lists what was added, removed or changed, with old and new values, since this model's latest snapshot or the latest of a name.
  zh: 列出自本模型最近一次快照（或指定名称的最近一次快照）以来新增、删除和修改的内容，以及修改前后的值。
effect: read
asks:
  - compare|diff|changed|change|difference|different|happened|比较|对比|变化|改动|变更|改了|变了|差异|不同|区别|delta|
    differ|added|deleted|removed|modified|edited|moved|new|since|比|比一下|相比|比对|改过|增删|新增|删了|动过
    + snapshot|baseline|checkpoint|快照|基线
  - what changed|what has changed|what's changed|what have i changed|what did i change|changes since|有什么变化|
    有哪些变化|有哪些改动|改了什么|what's different|what is different|what's new since|what did we change|
    what have we changed|what's been changed|what has been changed|changed since|改了哪些|变了什么|哪些变了|有啥变化|
    改动了什么
  - diff|compare + model + against|with|to
idle: since|since then|then|last|latest|previous|against|with|to|model|project|has|have|been|was|自|从|以来|之后|后|
  上次|上一次|最近|与|和|跟|相比|模型|一下|有|了|<list>|added|deleted|removed|modified|edited|moved|changed|saved|taken|
  took|stored|earlier|old|new|old vs new|vs|versus|value|everything|current|now|this morning|yesterday|last time|
  most recent|我|存的|保存的|之前|先前|上个|最新|当前|现在|新增|删除|修改|改了|地方|东西|log|change log
examples: [what changed since the snapshot, what has changed since the last snapshot, compare with the snapshot "Tender issue", show the changes since the baseline, 快照以来有什么变化, 和上次快照对比]
parameters:
  name: { type: text, optional: true, words: named|called|名为|叫|since|against|snapshot, title: { en: Snapshot's name, zh: 快照名称 } }
