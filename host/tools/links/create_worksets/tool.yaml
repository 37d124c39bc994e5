format: 1
title: { en: Create worksets, zh: 创建工作集 }
description:
  en: Adds worksets to a workshared model, from names with commas between them.
  zh: 按逗号分隔的名称，为工作共享模型添加工作集。
effect: write
asks:
  - <create>|set up + workset|工作集
idle: 一个|<create>|these|following|two|three|four|five|them|两个|三个|四个|几个|以下|分别
examples:
  - create a workset called Interiors
  - add worksets named "Facade, Structure, Services"
  - create a new workset
  - 新建一个名为“室内”的工作集
  - 创建工作集“幕墙，结构”
parameters:
  names: { type: text, roles: [name, list], words: called|named|名为|叫|for|分别是|分别叫|名称|名字叫, title: { en: 'Names, with commas between', zh: 名称（用逗号分隔） } }
