format: 1
title: { en: Create revision, zh: 创建修订 }
description:
  en: Adds a revision at the end of the project's sequence. Its date is text, and is left empty unless it is given.
  zh: 在项目修订序列的末尾添加一个修订。日期是文字，未给出时留空。
effect: write
asks:
  - <create>|create|start + revision|rev|修订|版次|修订版次
  - next revision|next rev|下一版
idle: new|一个|<create>|next|list|table|sequence|版|一版|一条|列表|版次|新的|is|记录
examples:
  - create a revision called For construction
  - add a new revision "Client comments" dated 2025-06-02
  - create a revision called Tender addendum issued by MK issued to Contractor
  - 新建修订，说明为施工图
  - 创建修订“招标补遗”
parameters:
  description:
    type: text
    words: called|named|description|described as|说明|说明为|名为|as|titled|for|described|call it|name it|saying|描述|
      描述为|内容|内容是|内容为|说明是|叫|名称
    title: { en: Description, zh: 说明 }
  date: { type: text, optional: true, words: dated|date|日期|日期为|<date>, title: { en: Date, zh: 日期 } }
  issuedBy: { type: text, optional: true, words: issued by|发布者|发布人|by|发布, title: { en: Issued by, zh: 发布者 } }
  issuedTo: { type: text, optional: true, words: issued to|发布到|发给|to|发布给|发往, title: { en: Issued to, zh: 发布到 } }
