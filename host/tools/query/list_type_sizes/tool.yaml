format: 1
title: { en: Plan sizes of types, zh: 类型的平面尺寸 }
description:
  en: The thickness of every wall type, the width of every door and window type, and the sides of every column type.
  zh: 各墙类型的厚度、各门窗类型的宽度，以及各柱类型的边长。
effect: read
asks:
  - plan sizes|平面尺寸
idle: type|类型|<list>
examples: [list the plan sizes of types, 列出类型的平面尺寸]
