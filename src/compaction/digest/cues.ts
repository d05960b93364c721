/**
 * Phrases that show what a sentence does, in the most written languages. They only add weight: a
 * sentence with none, or in another language, is still kept for its names, values and rare words.
 */
const EDGE = String.raw`(?:^|[\s"'“‘(,;:¿¡-])`;
const STOP = String.raw`(?=$|[\s"'”’).,;:!?])`;

/** `words` match whole; `marks` match anywhere, for scripts that join words or endings. */
function cue(words: string[], marks?: string): RegExp {
  const whole = `${EDGE}(?:${words.join('|').replaceAll("'", "['’]?")})${STOP}`;
  return new RegExp(marks ? `${whole}|${marks}` : whole, 'i');
}

const CLAUSE = String.raw`(?<=^|^[-*] |[,;:–—] |(?:^| )(?:please|and|but|also|just|so|bitte|por favor) )`;
const REPLIES = '(?:answers?|repl(?:y|ies)|responses?|messages?|outputs?|examples?|suggestions?)';

/** An instruction that says it is meant to last. */
export const STANDING_RULE = cue(
  [
    `${CLAUSE}(?:always|never(?! mind| heard| been| thought| seen| had)|(?:don't|do not) ever|under no circumstances)`,
    '(?:you|we) (?:should|must|need to|have to|are to) (?:always|never)|(?:you|sure|remember) to (?:always|never)',
    'from (?:now|here|this point) (?:on|onwards?|forward)|(?:going|moving) forward|henceforth|in future|at all times',
    'for the (?:rest|remainder) of (?:this|the|our) (?:chat|conversation|session|project|thread)',
    'throughout (?:this|our) (?:chat|conversation|session|project|thread)',
    '(?:whenever|every time|each time|any ?time) (?:you|I (?:ask|say|send|paste|give))',
    `(?:in|for|end|start|begin|keep|make|write) (?:all|every|each|any|your)(?: of)?(?: your| future)? ${REPLIES}`,
    `${CLAUSE}(?:call me|address me|refer to me|(?:only )?(?:answer|reply|respond)(?: only)? in|stop (?:using|adding|saying))`,
    '(?:ground|house|new|standing|golden|hard|one) rules?|as a rule|rule(?=:)',
    `${CLAUSE}(?:siempre|nunca|jamás|sempre|toujours|jamais|immer|niemals|nie|mai|altijd|nooit|zawsze|nigdy)`,
    `${CLAUSE}(?:всегда|никогда|завжди|ніколи|selalu|jangan pernah|luôn|đừng bao giờ|asla|her zaman|daima)`,
    'a partir de (?:ahora|agora)|de ahora en adelante|de agora em diante|daqui (?:pra|para a?) ?frente|cada vez que te',
    "désormais|dorénavant|à partir de maintenant|à l'avenir|d'ora in (?:poi|avanti)|da ora in poi",
    'ab (?:jetzt|sofort)|von (?:jetzt|nun) an|künftig|in zukunft|bitte (?:immer|nie|niemals)|voortaan|vanaf nu',
    '(?:responde|responda|contesta|escribe|usa|use|rispondi|scrivi) (?:siempre|sempre)|(?:réponds|répondez|utilisez?|écris) toujours',
    '(?:antworte|verwende|benutze|schreibe?) (?:immer|nie|niemals|stets)|(?:отвечай|пиши|используй)(?:те)? (?:всегда|только)',
    'od teraz|отныне|впредь|с этого момента|відтепер|bundan (?:sonra|böyle)|mulai sekarang|từ (?:giờ|nay|bây giờ)',
    'من الآن|از این به بعد|מעכשיו|अब से|आगे से',
  ],
  '从现在[开起]|從現在[開起]|今后|今後|以[后後][都请請]|[请請](?:始终|始終|总是|一律)|永[远遠]不要|每次回[答复覆]|これからは|以降は|(?:常に|必ず|絶対に).{0,60}(?:ください|して。?$|こと。?$|ないで)|앞으로|이제부터|(?:항상|절대).{0,60}(?:세요|줘|마)|ต่อไปนี้|ตั้งแต่นี้',
);

/** A constraint or a preference, which may be meant for one request or for all. */
export const CONSTRAINT = cue(
  [
    `${CLAUSE}(?:don't|do not|avoid|only|keep|use|stick (?:to|with)|make sure|remember|no more|be|write|put|limit)`,
    "must|mustn't|shouldn't|should (?:not|be|only)|not allowed|no longer|ha(?:s|ve) to (?:be|stay)|non-negotiable",
    "(?:I|we)(?:'d| would| really| much| strongly)? (?:prefer|rather|hate|dislike|can't stand)|my preference",
    "(?:I|we) (?:don't|do not) (?:want|like|use|eat)|I(?:'d like| want| need) (?:you to|all|every)|allergic",
    'siempre|nunca|prefiero|no (?:uses|quiero|pongas)|evita|debes?|sempre|prefiro|não (?:use|quero)|evite',
    "toujours|jamais|je préfère|n'utilisez? pas|évitez?|doit|doivent|preferisco|non usare|mai|devi",
    'immer|niemals|nie|stets|bevorzuge|keine|vermeide|muss|müssen|altijd|nooit|liever|zawsze|nigdy|wolę|nie używaj',
    'всегда|никогда|предпочитаю|не (?:используй|пиши)(?:те)?|обязательно|нельзя|завжди|ніколи',
    'selalu|jangan|harus|luôn|đừng|asla|her zaman|हमेशा|कभी|मत|همیشه|هرگز|תמיד|لا تستخدم',
  ],
  '不要|必[须須]|始[终終]|总是|總是|务必|務必|禁止|只用|请用|請用|常に|必ず|絶対|ないで|항상|절대|반드시|지 ?마|دائم|أبد|เสมอ|ห้าม|อย่า(?!ง)',
);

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
    'вместо|забудь|не надо|не будем|не подходит',
  ],
  '不要|不用|不行|算了|改用|换成|換成|やめ|いいえ|ではなく|代わりに|却下|아니요|말고|대신|بدلا',
);

/** Settles or changes something. */
export const DECISION = cue(
  [
    "decided?|chose|agreed|settled on|(?:go|going|went) (?:with|for)|let's (?:use|do|keep|take)|we'll (?:use|take)",
    'switch(?:ed|ing)? to|(?:changed|moved|updated|increased|reduced|raised|lowered|extended|renamed)|is now|are now',
    'actually|correction|decid[ií]\\S*|ahora es|agora é|décidé|finalement|deciso|entschieden|jetzt|решили?|теперь',
  ],
  '决定|決定|改[为為成]|にします|変更|결정|변경',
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
    `${CLAUSE}(?:now,? |next,? |first,? )?(?:let me|let's|I'll|I will|I'm going to|I need to|voy a|vou|je vais|ich werde)`,
  ],
  String.raw`\[[ -]\]|让我|我来|我将`,
);

/** Introduces a list whose items mean something else without it. */
export const QUALIFIER = cue(
  [
    "not|don't|never|avoid|cons|drawbacks|mistakes|rejected|alternatives?|options?|could|ideas|removed|out of scope",
    'evita[r]?|opciones|opções|éviter|vermeiden|optionen|варианты',
  ],
  '避免|不要|选项|避け|選択肢',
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

export const QUESTION = /[?？؟]\s*$/;
export const EXCLAMATION = /[!！]\s*$/;
export const PAST =
  /\b(?:I|we)(?:['’]ve| have)?(?: just| also| even| finally| recently)? (?:\w+ed|went|got|had|took|made|met|saw|found|bought|won|lost|began|did|was|were|been)\b/i;
export const POLITE_REQUEST =
  /\b(?:can|could|would|will) you (?:please )?(?:always|never)\b|from now on|going forward/i;
