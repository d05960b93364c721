import { CLAUSE, cue } from './cue';

/** Turns something down, or takes it back. */
export const REJECTION = cue(
  [
    `${CLAUSE}(?:no|nope|nah|non|nein|não|нет|nee|hayır|tidak|لا|नहीं)(?=[,.!]| thanks|$)`,
    "(?:let's|let us|we will|we'll|rather|decided) not|(?:won't|don't|do not|not going to) (?:use|want|need|do|go|add|like)",
    'scrap(?:ped)?|ditch(?:ed)?|drop(?:ped)?|forget|ignore|revert(?:ed)?|undo|reject(?:ed)?|ruled? out|cancel(?:l?ed)?',
    "instead|decided against|changed my mind|never mind|no longer|any ?more|(?:didn't|doesn't|did not|does not|won't) work",
    'not (?:an option|that|what I)|too (?:expensive|slow|complex|complicated|risky|heavy)|overkill|wrong|bad idea',
    'en (?:vez|lugar) de|olvida|descart[aeo]\\S*|no quiero|em vez de|esque[cç][ae]|não quero|invece|lascia perdere',
    'plutôt|au lieu de|oublie|laisse tomber|ne veux pas|statt|stattdessen|vergiss|doch nicht|lieber nicht|zamiast',
    'no me (?:convence|gusta|sirve)|mejor no|nicht in ?frage|(?:will|möchte|wollen) (?:ich|wir) nicht|verw[eo]rfen|passt nicht',
    'вместо|забудь|не надо|не будем|не подходит|не хочу|не нужно|откаж\\S+|отказ\\S+|отмени',
    'لا (?:أريد|نريد|يناسب\\S*)|انسَ?|ألغِ?|नहीं (?:चाहिए|चलेगा|करेंगे|करना)|रहने दो|छोड़ (?:दो|दें)|की जगह|के बजाय',
  ],
  '不要|不用|不行|不合[适適]|不考[虑慮]|放[弃棄]|算了|改用|换成|換成|やめ|いいえ|ではなく|代わりに|却下|見送|使いません|아니요|말고|대신|بدلا|ไม่เอา|ไม่ใช้|ยกเลิก|แทน',
);

/** Settles or changes something. */
export const DECISION = cue(
  [
    "decided?|chose|agreed|settled on|(?:go|going|went) (?:with|for)|let's (?:use|do|keep|take)|we'll (?:use|take)",
    'switch(?:ed|ing)? to|(?:changed|moved|updated|increased|reduced|raised|lowered|extended|renamed)|is now|are now',
    'actually|correction|decid[ií]\\S*|ahora es|agora é|décidé|finalement|deciso|entschieden|jetzt|решили?|теперь',
  ],
  '决定|決定|改[为為成]|にします|変更|결정|변경|قررنا|قررت|तय किया|फ़?ैसला|ตัดสินใจ|เปลี่ยนเป็น',
);

/** Reports work as done, or what was found. */
export const OUTCOME = cue(
  [
    "I(?:'ve| have) (?:now |also |successfully )?\\w+(?:ed|en|ade|ilt)|done|fixed|completed?|finished|resolved|implemented",
    'now (?:works?|pass(?:es)?)|root cause|listo|hecho|pronto|concluído|terminé|corrigé|fatto|fertig|erledigt|готово',
  ],
  String.raw`\[x\]|✅|已完成|已修复|完了|しました|완료`,
);

/** Announces work. Kept without its outcome, it would read as still to do. */
export const INTENTION = cue(
  [
    `${CLAUSE}(?:now,? |next,? |first,? )?(?:let me|let's|I'll|I will|I'm going to|I (?:need|plan|want|intend) to|I (?:should|could|might)|I'm (?:planning|considering|thinking)|voy a|vou|je vais|ich werde)`,
  ],
  String.raw`\[[ -]\]|让我|我来|我将`,
);

const COURTESIES = [
  "thank(?:s| you)(?= for| so| very| a lot| again|\\W*$)|you're (?:very )?welcome|(?:I'm |I am )?(?:so |really )?(?:glad|happy to help)|good luck",
  "(?:I )?hope (?:this|that) helps|that(?:'s| is| was)? (?:really |very |so )?(?:helps|helped|helpful|makes sense|clears)",
  "does (?:this|that) (?:help|make sense)|(?:that's an? )?(?:great|good|excellent) (?:question|point|catch)|(?:I apologi[sz]e|sorry) for",
  'gracias|de nada|obrigad[oa]|merci|grazie|danke|vielen dank|gern geschehen|спасибо|شكر\\S*|धन्यवाद',
];

/** Thanks, praise, good wishes or asking whether an answer helped, with no other clause after it. */
export const COURTESY = cue(
  [`^(?:(?:yes|yeah|ok(?:ay)?|great|wow),? )?(?:${COURTESIES.join('|')})(?=[^,;:،–—]*$)`],
  '^(?:谢谢|謝謝|不客[气氣]|ありがとう|どういたしまして|감사합니다|ขอบคุณ)[^，、,]{0,12}$',
);

/** Introduces a list whose items mean something else without it. */
export const QUALIFIER = cue(
  [
    "not|don't|never|avoid|cons|drawbacks|mistakes|rejected|could|ideas|removed|out of scope",
    'evita[r]?|éviter|vermeiden|избега\\S+|تجنب',
  ],
  '避免|不要|避け|หลีกเลี่ยง',
);

/** The speaker tells of themselves, which nobody else could supply again. */
export const FIRST_PERSON = cue(
  [
    "I|I'm|I've|my|we|we've|our|yo|mis?|eu|meu|minha|je|j'ai|mon|ma|mes|ich|meine?|mio|mia|ik|mijn|я|мой|моя|мы|saya|tôi|मैं",
  ],
  '我|私|僕|저는|제가',
);

export const SECOND_PERSON = cue(
  ["you|your|you're|you've|tú|tus?|você|vous|votre|du|deine?|ты|вы"],
  '你|您|あなた',
);

/** Places something in time without a figure. */
export const TIME = cue(
  [
    'yesterday|tomorrow|tonight|ago|recently|since|(?:last|next|this) (?:week|weekend|month|year|night|summer|winter|spring|autumn|fall)',
    '(?:mon|tues|wednes|thurs|fri|satur|sun)day|years|months|weeks',
    'ayer|mañana|ontem|amanhã|hier|demain|gestern|ieri|domani|вчера|завтра',
  ],
  '昨[天日]|明[天日]|[上下先来][周週]|去年|어제|내일',
);

/** Begins in the middle of a sentence, or by pointing at one. */
export const DANGLING =
  /^(?:[.,;:()]|[a-z]+ |(?:That|It|They|Here(?:['’]s| is| are)(?!.*: \S))\b|(?:This|These) (?:is|are|will|would|\w+s)\b)/;
export const STACK_FRAME = /^\s*(?:at \S+ (?:\[.{1,60}\] )?\(|at \S+:\d|File ".{1,300}", line \d)/;
export const QUESTION = /(?:[?？؟]|(?:ます|です|しょう)か。|ไหม(?:ครับ|คะ)?)\s*$/;
export const FULL_STOP = /[.!?。！？؟।]["')”’*]{0,3}\s*$/;
export const PAST =
  /\b(?:I|we)(?:['’]ve| have)?(?: just| also| even| finally| recently)? (?:\w+ed|went|got|had|took|made|met|saw|found|bought|won|lost|began|did|was|were|been)\b/i;
