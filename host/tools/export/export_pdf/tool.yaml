format: 1
title: { en: Export PDF, zh: 导出 PDF }
description:
  en: Prints sheets, views or a saved print set to PDF at each sheet's own size, as a file each or all in one. Names may use {number}, {name}, {revision} and {model}.
  zh: 把图纸、视图或已保存的打印集按图纸自身幅面导出为 PDF，可每张一个文件或合并为一个。文件名可用 {number}、{name}、{revision} 和 {model}。
effect: file
needsRevit: true
asks:
  - <export>|print|plot|issue|打印|打 + pdf
  - pdf + sheet|this sheet|<view>|set|print set|sheet set|drawing|图纸
  - print|plot|打印 + sheet|this sheet|图纸
idle: file|format|out|文件|格式|成|为|到|<export>|print|plot|batch|document|each|打印|批量|一份
examples: [export all sheets to PDF, print the sheets to one PDF, export this view as a PDF, print sheet A101 to PDF, 把所有图纸导出为 PDF, 把图纸合并导出成 PDF]
parameters:
  views: { type: elements, category: [OST_Sheets, OST_Views], optional: true, title: { en: Sheets or views, zh: 图纸或视图 } }
  printSet: { type: named, kind: print-set, optional: true, words: print set|sheet set|set|打印集|图纸集, title: { en: Print set, zh: 打印集 } }
  files:
    type: choice
    default: each
    title: { en: Files, zh: 文件 }
    options:
      each: { en: One for each, zh: 每张一个 }
      combined: { en: All in one, zh: 合并为一个 }
    optionWords:
      each: separate|separately|individual|one each|one per sheet|one file each|one file per sheet|每张一个|
        每张一个文件|分别|单独|逐张|individually|its own file|separate file|one pdf each|one pdf per sheet|one by one|
        分开|每张单独|一张一个|各一个|每张图一个|its own|own
      combined: combined|combine|merged|single|one|one file|合并|一个文件|one pdf|a single|together|all in one|bound|
        merge|multi-page|multipage|合成|合并成|合在一起|一个pdf|单个文件|一本
  pattern:
    type: text
    optional: true
    words: named|called|file name|命名为|文件名|<pattern>|name them|naming|命名|按|named by|named after|文件名用|
      文件名按
    title: { en: File names, zh: 文件名 }
    roles: [naming]
  folder: { type: text, optional: true, words: folder|directory|文件夹|<folder>, title: { en: Folder, zh: 文件夹 } }
oneOf: [[views, printSet]]
