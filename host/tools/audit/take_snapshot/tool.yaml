format: 1
title: { en: Take a snapshot, zh: 保存快照 }
description:
  en: Records the values and places of the model's elements, types, views and sheets on this computer, to compare with later. The model is not changed.
  zh: 在本机记录模型中图元、类型、视图和图纸的参数值与位置，供日后比较。不修改模型。
effect: read
asks:
  - <create>|take|save|store|record|capture|keep|保存|拍|存|记录|做|snap|grab|freeze|打|留|建|存档
    + snapshot|baseline|checkpoint|快照|基线
  - snapshot the model|snapshot this model|snapshot the project
  - snapshot|checkpoint|baseline + model|project|this model|now|as|called|named|name it|call it
  - record|remember|capture|save|freeze|记录|记下|记住|保存
    + current state|state of the model|model state|how things stand|as it stands|as it is now|现在的状态|当前状态|
    模型状态|现状
idle: model|project|current|state|now|new|模型|项目|当前|状态|一个|一份|一张|个|as it stands|as it is|how things stand|
  right now|before i start|to compare later|compare later|for comparison|for later|later|it|现在|现状|回头|以后|之后|
  对比|用于对比|打个|版本
examples: [take a snapshot, take a snapshot of the model, save a snapshot called "Tender issue", create a baseline, 保存快照, 给模型拍个快照]
parameters:
  name:
    type: text
    optional: true
    words: named|called|as|命名为|名为|叫|name it|call it|label it|labelled|labeled|名字叫|名称|名字|取名|叫做|命名
    title: { en: Name, zh: 名称 }
