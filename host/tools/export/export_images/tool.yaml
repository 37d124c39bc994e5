format: 1
title: { en: Export images, zh: 导出图像 }
description:
  en: Writes each view or sheet to a PNG or JPEG image of a given width. Names may use {number}, {name}, {revision} and {model}.
  zh: 把每个视图或每张图纸导出为指定宽度的 PNG 或 JPEG 图像。文件名可用 {number}、{name}、{revision} 和 {model}。
effect: file
needsRevit: true
asks:
  - <export>|render|screenshot|capture + image|picture|pic|png|jpg|jpeg|图像|图片
  - png|jpg|jpeg|screenshot|screen shot|截图|截个图
idle: file|format|out|pixel|px|wide|文件|格式|像素|成|为|到|<export>|image|picture|each|slide deck|slide|deck|
  resolution|high res|hi-res|图片|图像|宽|分辨率|一张|高清|ppt
examples: [export this view as an image, export all sheets to PNG, save this view as a JPEG, 把当前视图导出为图片, 把所有图纸导出成 PNG]
parameters:
  views: { type: elements, category: [OST_Sheets, OST_Views], default: { activeView: true }, title: { en: Sheets or views, zh: 图纸或视图 } }
  format:
    type: choice
    default: png
    title: { en: Format, zh: 格式 }
    options: { png: PNG, jpg: JPEG }
    optionWords: { png: png, jpg: jpg|jpeg }
  pixels: { type: count, default: 2400, min: 100, max: 15000, words: width|at|宽度|<pixels>|宽, title: { en: Width in pixels, zh: 宽度（像素） } }
  pattern:
    type: text
    default: '{number} - {name}'
    words: named|called|file name|命名为|文件名|<pattern>|name them|naming|命名|named by|named after|文件名用|文件名按
    title: { en: File names, zh: 文件名 }
    roles: [naming]
  folder: { type: text, optional: true, words: folder|directory|文件夹|<folder>, title: { en: Folder, zh: 文件夹 } }
