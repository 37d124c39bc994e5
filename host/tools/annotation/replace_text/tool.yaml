format: 1
title: { en: Replace text in notes, zh: 替换文字注释 }
description:
  en: Finds and replaces words in text notes, and keeps the formatting of the rest. Notes in groups are left out.
  zh: 在文字注释中查找并替换文字，其余部分的格式保持不变。不处理组内的注释。
effect: write
asks:
  - replace|find and replace|find/replace|swap|change|correct|fix|update|替换|换成|改成|改为|换为|替换为|替换成
    + text note|note|text|annotation text|文字注释|注释文字|文字|文本
  - note|text + says|say|saying + make it|change it|fix it|should say|should read
idle: in|everywhere|throughout|中|把|将|<set>|all|every|say|says|saying|wherever|where|word|wording|typo|spelling|it|
  instead|fix|里|里的|全部|统一|图上|所有|字样
examples:
  - replace "TBC" with "confirmed" in the text notes
  - replace "on site" with "before ordering" in all text notes
  - replace "caterer" by "client" in the notes, matching case
  - 把文字注释中的“TBC”替换为“已确认”
  - 替换文字注释，把“site”改成“现场”
parameters:
  notes:
    type: elements
    category: OST_TextNotes
    default: { filter: { category: OST_TextNotes } }
    title: { en: Text notes, zh: 文字注释 }
  find: { type: text, title: { en: Find, zh: 查找 }, words: replace|says|say|saying|word|change }
  replacement: { type: text, words: with|by|to|为|成|改成|改为|for|make it|make it say|to read|to say|替换为|替换成|换成|换为, title: { en: Replace with, zh: 替换为 } }
  letters:
    type: choice
    default: any
    title: { en: Capitals, zh: 大小写 }
    options: { any: { en: Ignore case, zh: 不区分大小写 }, exact: { en: Match case, zh: 区分大小写 } }
    optionWords: { any: ignore case|ignoring case|不区分大小写, exact: match case|matching case|case sensitive|区分大小写 }
