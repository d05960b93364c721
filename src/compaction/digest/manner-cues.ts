import { CLAUSE, cue } from './cue';

/** Names a trait of the assistant's answers, and not their subject. */
export const MANNER = cue(
  [
    '(?:clarifying|follow-?up|closing) (?:questions?|offers?|remarks)|emojis?|em[ -]dash(?:es)?|bullet(?: point)?s|preambles?|disclaimers?',
    'apologi[sz]\\w+|apologies|flattery|jargon|filler|(?:british|american|uk|us) (?:english|spelling)|(?:metric|imperial) units',
    '(?:your|short|shorter|brief|concise|long|longer|detailed|academic|plain) (?:answers|replies|responses|explanations)|be (?:brief|concise|blunt|direct)',
    'respuestas|viñetas|emoticonos|respostas|réponses|risposte|antworten|rückfragen|aufzählungen|ответ(?:ы|ах|ов)|отвечай(?:те)?|эмодзи|смайлик\\S*',
  ],
  '回答|回复|回覆|表情|絵文字|箇条書き|敬語|답변|이모지|إجابات|ردود|الرموز التعبيرية|जवाब|उत्तर|इमोजी|คำตอบ|อีโมจิ|อิโมจิ',
);

/** Objects to a habit of the assistant's, or asks for another. */
export const WISH = cue(
  [
    `${CLAUSE}(?:no(?! thank| I | it | that )|stop|quit|skip|cut|drop|enough|lose|spare me)(?= )|you (?:keep|always|constantly)|annoy(?:ed|ing|s me) (?:that|when|by|how|with)|(?:tired|sick) of`,
    'no need (?:to|for)|deja de|nada de|sin|quiero (?:respuestas|que)|hör auf|nerv(?:t|en)|ohne|halte?|хватит|перестань|без|отвечай(?:те)?',
    'توقف عن|بدون|اجعل|बंद करो|बिना|रख(?:ो|ें|िए)',
  ],
  '别再|別再|不需要|[尽盡]量|やめて|不要です|いりません|でお願い|เลิก|ไม่ต้อง',
);

/** Limits a wish to the work in hand, or makes it the user's own plan. */
export const ONE_OFF = cue(
  [
    "^I'll",
'this (?:time|one|once)|for now|here|(?:in|for|from) (?:this|that|the)|esta vez|diesmal|cette fois|на этот раз|هذه المرة|इस बार',
  ],
  '这次|這次|今回|이번|ครั้งนี้',
);

/** The assistant takes something on for the rest of the chat. */
export const PROMISE = cue(
  [
    "(?:I'll|I will|I won't) [^.]{0,80}(?:from now on|from here on|going forward|in (?:the )?future)|(?:from now on|going forward),? I(?:'ll| will| won't)",
    "(?:I'll|I will) (?:stop|cut back|no longer)|(?:a partir de ahora|de ahora en adelante|désormais|ab (?:jetzt|sofort)|künftig|впредь|отныне)",
    'больше не буду|من الآن|आगे से|अब से',
  ],
  '以[后後]我?[会會都不]|今[后後]我|今後は|以後気を|앞으로는|ต่อไปนี้|ต่อไปจะ',
);
