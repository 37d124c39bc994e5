format: 1
title: { en: Export the model, zh: 导出模型 }
description:
  en: Writes the model, or what a 3D view shows, to IFC with base quantities or to Navisworks NWC. Links are left out.
  zh: 把整个模型或某个三维视图中的内容导出为 IFC（含基本工程量）或 Navisworks NWC。不含链接。
effect: file
transaction: own
needsRevit: true
asks:
  - <export>|need|want + ifc|ifc4|ifc 4|ifc2x3|ifc 2x3|nwc|navisworks|navis
  - ifc4|ifc 4|ifc2x3|ifc 2x3|nwc
idle: model|project|whole|file|format|out|模型|项目|整个|文件|格式|成|为|到|<export>|ifc|entire|full|cache|
  base quantity|with base quantity|what's in|what is visible in|visible|only what's in|coordination|meeting|
  clash detection|version|schema|一份|版本|用|可见|内容|协调|基本工程量|run off|coordinator|按
examples: [export the model to IFC, export to IFC4, export the model for Navisworks, save the project as NWC, 把模型导出为 IFC, 导出 NWC 文件]
parameters:
  format:
    type: choice
    default: ifc2x3
    title: { en: Format, zh: 格式 }
    options: { ifc2x3: IFC 2x3 Coordination View 2.0, ifc4: IFC4 Reference View, nwc: Navisworks NWC }
    optionWords: { ifc2x3: ifc2x3|ifc 2x3, ifc4: ifc4|ifc 4, nwc: nwc|navisworks|navis }
  view: { type: named, kind: view, optional: true, title: { en: 3D view, zh: 三维视图 } }
  name: { type: text, optional: true, words: named|called|file name|命名为|名为|文件名|<file>|name it|call it|名字叫|叫|命名, title: { en: File name, zh: 文件名 } }
  folder: { type: text, optional: true, words: folder|directory|文件夹|<folder>, title: { en: Folder, zh: 文件夹 } }
