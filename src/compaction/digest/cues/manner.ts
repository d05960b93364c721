import { CLAUSE, cue } from './cue';

/** Names a trait of the assistant's answers, and not their subject. */
export const MANNER = cue(
  [
    '(?:clarifying|follow-?up|closing) (?:questions?|offers?|remarks)|(?:^|your )(?:answers|replies|responses)|tone|emojis?|em[ -]dash(?:es)?|bullet(?: point)?s|preambles?|disclaimers?',
    'apologi[sz]\\w+|apologies|flattery|jargon|filler|commentary|small talk|pleasantries|hedging|one question at a time|(?:british|american|uk|us) (?:english|spelling)|(?:metric|imperial) units',
    '(?:your|short|shorter|brief|concise|long|longer|detailed|academic|plain) (?:answers|replies|responses|explanations)|be (?:brief|concise|blunt|direct)',
    '(?:end|finish|close) with an? (?:question|offer|summary)|ask(?:ing)? me|offering to|(?:code|sql|javascript|text) (?:that )?you (?:write|give)',
    'disculpas|disculparte|preguntas al final|de (?:usted|tú)|entschuldig\\S+|mit (?:du|sie) an|извин\\S+|на (?:ты|вы)|تعتذر|خاطبني|نادني|माफ़?ी|कहकर',
    'tus respuestas|respuestas (?:cortas|breves|largas)|viñetas|emoticonos|(?:suas|tuas) respostas|(?:tes|vos) réponses|tue risposte',
    '(?:deinen?|kurze|lange) antworten|rückfragen|einleitungen|aufzählungen|(?:твои|короткие) ответы|в ответах|отвечай(?:те)?|эмодзи|уточняющи\\S+',
    '(?:contesta|responde) (?:solo )?en|أجب (?:بال|باخت)\\S+|में जवाब|जवाब (?:छोटे|छोटा|संक्षिप्त|लंबे)',
  ],
  [
    '道歉|[问問]我|称呼|稱呼|表情符|回[答复覆](?:时|時|要|[尽盡]量|都)|用.{1,2}文回',
    '謝罪|口調|前置き|絵文字|箇条書き|敬語|回答は|답변은|이모지',
    'إجاباتك|ردودك|الرموز التعبيرية|इमोजी|ขอโทษ|ถามคำถาม|ตอบ(?:ให้)?(?:เป็นภาษา|สั้น|กระชับ)|อีโมจิ|อิโมจิ',
  ].join('|'),
);

/** Objects to a habit of the assistant's, or prefers another. */
export const WISH = cue(
  [
    `${CLAUSE}(?:no(?! thank| I | it | that )|don't|do not|stop|avoid|skip|quit|cut|drop|enough|lose|spare me|less|fewer)(?= )|you (?:keep|constantly)|(?<!, )you always`,
    "I(?:'d| would) (?:appreciate|like) it if|I (?:only|just) want|only(?=[.,!]|$)|^\\S+(?: \\S+){1,4}, please|too (?:long|wordy|verbose|formal)",
    'annoy(?:ed|ing|s me) (?:that|when|by|how|with)|(?:tired|sick) of|no need (?:to|for)|prefer|rather',
    "pas d(?:e|'\\S+)|sans|sem|senza|niente",
    'nada de|sin|quiero respuestas|nerv(?:t|en)|ohne|хватит|без|بدون|बिना',
  ],
  '不需要|不要です|เลิก',
);

/** Limits a wish to the work in hand, or makes it a task or the user's own plan. */
export const ONE_OFF = cue(
  [
    "^(?:I'll|give me|write an?|show me|add|turn|convert|rewrite)",
    'this (?:time|one|once)|for now|(?<!from )here|(?:in|for|from) (?:this|that|the)(?! (?:\\w+ person|whole|entire|code(?=\\W*$)|\\S+ (?:that )?you|repo\\S*|project|code ?base|chat|conversation))|esta vez|diesmal|cette fois|на этот раз|هذه المرة|इस बार',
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
