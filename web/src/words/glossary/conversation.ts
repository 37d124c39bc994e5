// Words that tie a message to the one before it. They count only at a message's start or end.

/** They ask for the last request again, with something changed. */
export const AGAIN = {
  opening:
    'do the same|do the same thing|do that|do it|same|the same|same thing|the same thing|same again|same question|same goes|likewise|ditto|similarly|again|repeat that|repeat it|what about|how about|wat about|and|also|now|then|next|but|another|another one|one more|同样|同样的|同样地|同样的操作|同样的问题|同样操作|一样|同理|那|那么|还有|再来|再来一个|再来一道|再来一根|再看|再看看|再看一下|再|现在|然后|接着|另外|换到',
  closing:
    'too|as well|also|the same|same|same thing|again|then|this time|now|呢|也一样|也是|也是一样|也这样|也这么|也这么改|也这样改|也这么做|也这样做|也照此|也照做|也照样|也要|也来一遍|也来一个|也来一道|也来一根|一样|同样|同理|同样处理|同样操作|做同样的|同样的操作|做同样的操作|也同样|也同样处理|也同样操作|也做同样的操作|照做|再来一遍|再来一次|再来一个|再来一道|再来一根|再做一遍|也做一遍',
};

/** They ask for the last request again, with more elements in it. */
export const ADDITION = {
  opening: 'plus|include|including|加上|再加上|算上|包括|连同',
  closing: 'included|也算上|也算进去',
};

/** They take back a part of the last request. */
export const CORRECTION = {
  opening:
    'wrong one|wrong way|other way|not that one|not that|my fault|change of plan|changed my mind|说反了|反了|搞反了|弄反了|不是这个|记错了|看错了|改主意了|oh|ah|oh wait|er|um|哎呀|啊不|nope|nah|no no|wait|hold on|hang on|actually|sorry|oops|whoops|my bad|my mistake|scratch that|correction|typo|on second thought|on second thoughts|i meant|i mean|meant|rather|or rather|make that|that should be|it should be|should be|should have been|lets say|lets make it|lets do|lets go with|go with|try|hmm|不对|不不|错了|说错了|搞错了|写错了|打错了|弄错了|抱歉|不好意思|对不起|算了|还是|我是说|我说的是|我的意思是|等等|等一下|哦|噢|应该是|应该',
  /** These do so only before a pause or a number: "no fire rating" corrects nothing. */
  interjection: 'no|wrong|不|不是|不行',
  closing: 'instead|rather|actually|sorry|才对',
};

/** They say nothing either way. */
export const POLITE = {
  opening:
    'never mind|forget that|forget it|never mind that|nevermind|different question|new question|anyway|换个问题|对了|ok|okay|right|alright|good|great|fine|cool|nice|thanks|thank you|please|so|well|好|好的|行|嗯|谢谢|请',
  closing: 'please|pls|thanks|吧|啊|谢谢',
};

/** Replies that are about the conversation, and so are no new name or value. */
export const NO_TEXT =
  'wrong|thats wrong|not right|not sure|im not sure|i am not sure|i dont know|dont know|dunno|no idea|help|let me think|let me check|let me see|i see|perfect|got it|thats it|thats fine|never mind|不知道|不清楚|不确定|我想想|让我想想|我看看|帮助|明白了|知道了|先这样|就这样';

/** Answers to a question that offers one way on, or all of several things. */
export const CONSENT =
  'yes|y|yep|yeah|yes please|ok|okay|sure|go on|go ahead|continue|ignore it|ignore that|是|是的|对|好|好的|可以|继续|确定|忽略';
export const ALL_OF_THEM =
  'all|all of them|all of these|all of those|yes all|yes all of them|both|every one|全部|都要|所有|都|全都|全部都要|以上全部';
