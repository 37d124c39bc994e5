// Question framing that says nothing about the API.
export const FRAMING = `
= 如何|怎么|怎样|怎么样|怎么办|怎么做|怎么写|怎么弄|咋|咋办|请问|请教|请|求助|麻烦|谢谢|帮我|帮忙|给我|告诉我|教我
= 我|我们|你|您|我想|我要|我想要|我需要|想|想要|希望|打算|要|应该|该|到底|究竟|大概
= 的|了|吗|呢|吧|啊|呀|么|嘛|哦|得|着|过|之|所|把|将|被|给|让|对|对于|关于|就|才|也|还|又|而|并|并且|而且|然后|以及|和|与|及|或|或者|还是|但是|但
= 一个|一下|一些|一条|一根|一张|一面|一堵|一道|一块|一种|一份|一段|一扇|一台|个|些|某|某个|某些|某一|某一个|某条|某根|某张|某种|这|那|这个|那个|这些|那些|这种|这样|这条|这根|这张|它|它们|其|其中
= 什么|是什么|用什么|有什么|啥|哪|哪个|哪些|哪种|哪一个|有哪些|用哪个|为什么|有没有办法|有什么办法|有办法|办法|什么方法|哪个方法|哪个类|哪个接口|什么接口
= 在|中|里|里面|里的|中的|上的|下的|当中|时|的时候|时候|来|去|用|用来|用于|以便|为|为了|是|都|等|等等|进行|实现|做到|可以|能|能够|会|即可|就是|的话|如果|比如|例如|相关|相应|直接
= 通过代码|用代码|代码里|代码中|用程序|通过程序|编程|二次开发|二开|示例|例子|示例代码
= how do i|how do you|how can i|how can we|how would i|how should i|how to|how does one|is there a way to|is there any way to|is it possible to|what is the way to|what is the best way to|any way to
= i want to|i need to|i would like to|i am trying to|i have to|we need to|we want to|can i|could i|can you|could you|tell me|show me how to|help me|please|thanks
= what is|what are|which method|what method|which class|what class|which api|what api|which call|programmatically|in code|from code|via the api|with the api|using the api|through the api|revit api|in revit|sample code|example of
= a|an|the|i|me|my|we|our|you|your|it|its|this|that|these|those|some|somehow|just|actually|basically|really|certain|particular|given|something
`;
