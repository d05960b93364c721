import { CLAUSE, cue } from './cue';

const VERBS = [
  'stop|avoid|use|keep|give|write|answer|reply|respond|put|include|show|skip|be|make|remember|cite|assume|leave',
  'add|ask|tell|say|explain|list|start|begin|end|format|mention|outline|handle|check|run|treat|stick|follow|provide|quote|flag',
  'mark|point|spell|translate|convert|round|name|link|wrap|omit|prefer|suggest|summari[sz]e|correct|send|return',
].join('|');

/** In "list is empty" and "start button freezes", the first word is no verb. */
const AS_A_VERB =
  "(?! (?:(?:field|button|page|menu|column) )?(?:is|are|was|were|has|gets|fails|freezes|hangs|crashes|opens|goes|seems|looks|does|doesn't)\\b)";

// None of these makes a rule alone: a rule is a command together with a sign that it lasts.

/** Tells the assistant to do something, or not to. Most languages show it in the verb's form. */
export const COMMAND = cue(
  [
    `${CLAUSE}(?:don't|do not|${VERBS})${AS_A_VERB}`,
    "(?:I'd rather|I want|I'd like|I need) you|(?:all|every) [^,.]{1,40} (?:should|must)",
    `${CLAUSE}(?:no (?:me |te |l[oa]s? )?\\S{2,}[ae]s|(?!\\w+(?:name|frame|scheme|theme)\\b)\\S{3,}[ae]me|usa|pon|escribe|responde|contesta|incluye|indica|recuerda|deja de|evita|cita|añade|da)`,
    `${CLAUSE}(?:gib|nenne?|schreibe?|verwende|benutze|nutze|antworte|sprich|zeige?|halte?|lass|hör auf|vermeide|mache?|füge|stelle?|duze?|verzichte|korrigiere?|erkläre?|sage?|frage?)`,
    `${CLAUSE}(?:\\S+-moi|réponds|utilise|écris|donne|mets|évite|responda|escreva|coloque|rispondi|scrivi|metti)`,
    'bitte|dass du|quiero que|(?:verwenden|benutzen|angeben|schreiben|nennen)(?=[.!]?\\s*$)',
    '(?!давай|случай)[а-я]{2,}(?:(?:ай|яй|уй)(?:те|ся|тесь)?|(?:иши|води|вори|стань|тавь)(?:те)?)|(?:пиши|ставь)(?:те)?',
    `${CLAUSE}(?:اكتب|استخدم|أجب|اذكر|ابدأ|اجعل|تذكر|خاطبني|نادني|توقف|تجنب|أضف|قدم|لا ت\\S+)`,
    'मत|(?:\\S+[ोओ]|\\S+(?:ना|िए)|(?:कर|लिख|द|रख|बताए)ें)(?=[।.!]?\\s*$)',
  ],
  [
    '不要|(?<![特区區分类類识識级級性告个個])[别別](?![的人])|[请請](?!问|問)|一律|一定要|必[须須]|[务務]必|禁止|[都只]用|都要|[记記]得|[尽盡]量',
    'ください|下さい|(?:て|[いん]で)ね?。?$|こと。?$|お願い|いらない|いりません|세요|줘|지 ?마',
    '^(?:ช่วย|กรุณา|โปรด|ตอบ|เขียน|ใช้|ใส่|เรียก)|ห้าม|อย่า(?!ง)|ไม่ต้อง(?!การ)|ด้วย(?:นะ|ครับ|ค่ะ)?$',
  ].join('|'),
);

/** In a command's own clause, says that it lasts. In another, it more often tells how often something fails. */
export const LASTING = cue(
  [
    "from here(?=[.,]|$)|every time|each time|ever again|(?:don't|not) [^,.]{1,60} ever|as we go|whe(?:re|n)(?:ever)? possible",
    'siempre|nunca|sempre|toujours|immer|nie|niemals|stets|jedes mal|grundsätzlich|generell',
    'всегда|никогда|каждый раз|больше не|دائم\\S*|أبد\\S*|हमेशा|कभी|हर',
  ],
  '一律|始[终終]|每次|千[万萬]|常に|必ず|絶対|毎回|いつも|ようにして|항상|절대|매번|เสมอ|ทุกครั้ง|เด็ดขาด',
);

/** Names the occasions that a command is for, from any clause of its sentence. */
export const OCCASION = cue(
  [
    '^by default|by default(?=[.!]?\\s*$)|unless (?:I|told|asked)|^next time|in (?:the )?future|por defecto|по умолчанию',
    '(?:when|if) I (?:ask|paste|send|say|give|write|type|make)|^when(?:ever)? (?:you (?!get|have|can|are (?:done|ready)|finish)\\w+|\\w+ing)',
    'cuando te (?:pida|pregunte|envíe|pase)|resto de la conversación',
    'wenn ich [^,]{0,40}(?:frage|schicke|sende)|rest des (?:gesprächs|chats)',
    'когда я (?:прошу|спрашиваю|присылаю)|в каждом ответе|كلما|في كل (?:رد|إجابة|مرة)|जब भी मैं',
  ],
  '往[后後]|(?:接下[来來]|之[后後])的(?:对话|對話|回)|次から|これ以降|この会話では|นับจากนี้',
);

/** Begins a reply that only takes note. */
export const ACKNOWLEDGEMENT = cue(
  [
    "^(?:got it|understood|noted|will do|ok(?:ay)?(?=\\W*$|\\W+I'll)|entendido|de acuerdo|verstanden|alles klar|compris|capito)",
    '^(?:понял|поняла|понятно|принято|хорошо|حسن\\S+|مفهوم|فهمت|ठीक है|समझ गया)',
  ],
  '^(?:好的|明白|收到|了解|承知|わかりました|分かりました|かしこまりました|알겠|รับทราบ|เข้าใจแล้ว|ได้(?:เลย|ครับ|ค่ะ))',
);
