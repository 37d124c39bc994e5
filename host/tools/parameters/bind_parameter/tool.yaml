format: 1
title: { en: Bind a parameter, zh: 绑定参数 }
description:
  en: Gives a category a parameter that the project or your present shared parameter file already defines. It cannot define a new one, as that would write to the file.
  zh: 将项目或当前共享参数文件中已定义的参数添加到某个类别。它不能新建参数定义，因为那需要写入该文件。
effect: write
asks:
  - bind|绑定|绑到|绑给
  - <create>|add|attach|assign|extend|enable|添加|加到|挂到|加给 + <parameter>
  - available|apply to + <parameter>
idle: to|as|category|到|给|类别|<parameter>|shared|project|also|too|as well|it|need|available|make|list|也|上|这个|中|
  作为|existing
examples: [bind the parameter "Asset Code" to doors, add the shared parameter Acoustic Rating to walls as a type parameter, bind "Floor Covering" to floors, 把参数“Asset Code”绑定到门, 给墙添加共享参数“Acoustic Rating”]
parameters:
  name: { type: text, words: called|named|名为|叫, title: { en: Parameter, zh: 参数 }, roles: [parameter] }
  category: { type: category, title: { en: Category, zh: 类别 } }
  scope:
    type: choice
    optional: true
    title: { en: "Belongs to (as bound already, or else instances)", zh: 所属（沿用现有绑定，否则为实例） }
    options:
      instance: { en: Instances, zh: 实例 }
      type: { en: Types, zh: 类型 }
    optionWords:
      instance: instance parameter|as an instance parameter|by instance|per instance|实例参数|instance param|
        as an instance param|instance|instance-based|实例|按实例
      type: type parameter|as a type parameter|by type|per type|类型参数|type param|as a type param|type-based|as type|
        按类型|类型
