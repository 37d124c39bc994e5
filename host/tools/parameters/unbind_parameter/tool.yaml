format: 1
title: { en: Unbind a parameter, zh: 解除参数绑定 }
description:
  en: Takes a project parameter from one category, or from all, and shows the values that are lost. The shared parameter file and the families' own parameters are left alone.
  zh: 从一个或全部类别中移除项目参数，并列出将丢失的值。共享参数文件和族自带的参数不受影响。
effect: write
asks:
  - <delete> + <parameter> + from the project|from|off|从项目|从|类别
  - unbind|解绑|解除绑定|取消绑定|解除…绑定|取消…绑定
  - <delete> + shared parameter|project parameter|共享参数|项目参数
  - detach|unlink|unassign + shared parameter|project parameter
idle: from|category|binding|从|类别|绑定|<parameter>|<delete>|all category|every category|everywhere|entirely|
  altogether|project|any more|anymore|no longer|it|所有类别|全部类别|这个|里|上|不需要|不用|不要|彻底
examples: [unbind the parameter "Floor Covering", remove the project parameter "Floor Covering" from rooms, unbind "Floor Covering" from rooms, 解绑参数“Floor Covering”, 删除项目参数“Floor Covering”]
parameters:
  name: { type: text, words: called|named|名为|叫, title: { en: Parameter, zh: 参数 }, roles: [parameter] }
  category: { type: category, optional: true, title: { en: Only from, zh: 仅从此类别 } }
