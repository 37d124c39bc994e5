format: 1
title: { en: Find clashes, zh: 碰撞检查 }
description:
  en: Finds solids that share more than 1 cm³, between two sets or a set and a link. With no second set it tests against the whole building, and with none at all services against each other and the frame. Hosts, joined and connected pairs and what is demolished do not count.
  zh: 查找两组图元之间、或图元与链接模型之间重叠超过 1 cm³ 的实体。未给第二组时与整栋建筑比对；都未给时检查管线之间及管线与梁柱的碰撞。主体、已连接的图元和已拆除的图元不计。
effect: read
asks:
  - clash|clashing|collide|collision|interference|interfere|clash detection|clash test|碰撞|冲突|干涉|clash check|
    hard clash|interference check|intersect|intersecting|intersection|run into|run through|runs into|runs through|
    running through|running into|pass through|passing through|go through|goes through|cut through|cutting through|hit|
    hitting|penetrate|conflict|打架|相撞|撞|碰到|相交|穿过|穿梁|colliding
idle: check|run|test|detect|do|between|for|any|model|project|检查|检测|之间|模型|发生|有没有|做|<check>|anywhere|
  each other|report|full|does|hard|一次|报告|全专业|全模型|互相|存在|有无|地方|上|做个|做一下
examples: [find clashes, find clashes between ducts and pipes, which pipes clash with walls on Level 1, check the ducts for clashes against the beams, 碰撞检查, 检查风管与管道的碰撞]
parameters:
  elements: { type: elements, optional: true, title: { en: Elements, zh: 图元 } }
  others:
    type: elements
    optional: true
    words: against|with|and|versus|vs|与|和|跟|run into|run through|runs into|runs through|running through|running into|
      pass through|passing through|go through|goes through|cut through|cutting through|hit|hitting|intersect|
      intersecting|penetrate|v|穿过|撞|同
    title: { en: Against, zh: 比对图元 }
  link: { type: named, kind: link, optional: true, title: { en: Only in this link, zh: 仅在此链接中 } }
  links:
    type: choice
    default: include
    title: { en: Linked models, zh: 链接模型 }
    options:
      include: { en: With links, zh: 包含链接 }
      exclude: { en: Without links, zh: 不含链接 }
    optionWords:
      include: including link|links included|包含链接|包括链接
      exclude: without link|ignoring link|excluding link|不含链接|不包括链接
