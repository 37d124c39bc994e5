format: 1
title: { en: Who owns elements, zh: 图元的所有者 }
description:
  en: Who has borrowed, who created and who last changed elements of a workshared model.
  zh: 工作共享模型中图元的借用者、创建者和最后修改者。
effect: read
asks:
  - ownership|who owns|who has borrowed|who borrowed|borrowed|checked out|who created|who made|who changed|
    who last changed|who edited|who last edited|who modified|所有者|借用|谁创建|谁修改|谁改|谁占用|owner|owned|owned by|
    who has|who's got|who has got|who's borrowed|borrower|borrowing|checked…out|locked by|who…touched|who…modelled|
    who…modeled|who…drew|who…placed|who…added|who…built|who…moved|who…changed|who…edited|who…modified|who…created|
    last edited by|last changed by|last modified by|created by|who's working on|who is working on|占用|被占|占着|签出|
    借走|借了|谁建|谁画|谁放|谁动|谁…改|谁…修改|谁…创建|谁…编辑|创建者|创建人|修改人|归谁|谁建的|谁画的
idle: by|whom|who|last|谁|被|了|最后|has|<check>|other people|others|someone else|anyone|currently|can't edit|
  i can't edit|user|got|them|别人|其他人|他人|是谁|现在|过|权限|改不了|编辑|改|建|修改|创建
examples: [who owns the walls on Level 2, who last changed D101, who created these, which doors are checked out, 谁借用了二层的墙, D101 是谁创建的]
parameters:
  elements: { type: elements, optional: true, title: { en: Elements (or the whole model), zh: 图元（默认整个模型） } }
