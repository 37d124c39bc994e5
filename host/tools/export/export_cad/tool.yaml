format: 1
title: { en: Export CAD, zh: 导出 CAD }
description:
  en: Writes each sheet or view to a DWG or DXF file, with a saved export setup or else Revit's defaults. Names may use {number}, {name}, {revision} and {model}.
  zh: 把每张图纸或每个视图导出为 DWG 或 DXF，可使用已保存的导出设置，否则用 Revit 的默认设置。文件名可用 {number}、{name}、{revision} 和 {model}。
effect: file
needsRevit: true
asks:
  - dwg|dxf + <view>|sheet|this sheet|图纸
  - <export>|need|want + dwg|dxf|cad|autocad
idle: file|format|out|文件|格式|成|为|到|as|<export>|background|xref|drawing|copy|version|each|separate|batch|底图|图|
  给|一份
examples: [export all sheets to DWG, export this view as DXF, save sheet A101 as a CAD file, 把所有图纸导出为 DWG, 把当前视图导出成 CAD]
parameters:
  views: { type: elements, category: [OST_Sheets, OST_Views], default: { activeView: true }, title: { en: Sheets or views, zh: 图纸或视图 } }
  format:
    type: choice
    default: dwg
    title: { en: Format, zh: 格式 }
    options: { dwg: DWG, dxf: DXF }
    optionWords: { dwg: dwg, dxf: dxf }
  setup: { type: text, optional: true, words: setup|export setup|导出设置, title: { en: Export setup, zh: 导出设置 } }
  pattern:
    type: text
    default: '{number} - {name}'
    words: named|called|file name|命名为|文件名|<pattern>|name them|naming|命名|named by|named after|文件名用|文件名按
    title: { en: File names, zh: 文件名 }
    roles: [naming]
  folder: { type: text, optional: true, words: folder|directory|文件夹|<folder>, title: { en: Folder, zh: 文件夹 } }
