import { CLAUSE, cue } from './cue';

// Instructions that are general by their form, with no word to say that they last. A long message has
// such sentences about its one task, so they count only in a short one.

const OBLIGES =
  '(?:should(?! (?:now|work|pass|be (?:fine|ok|good|there|fixed|working)))|must(?! have \\w+(?:ed|en))|ha(?:s|ve) to|needs?|(?:is|are) to)';
const PROJECT = '(?:repo(?:sitory)?|project|code ?base|team|company|house|shop|book|chat|conversation)';

/** "All dates should…", "anything you recommend has to…" */
const FOR_EVERY_CASE = [
  `${CLAUSE}(?:all(?! (?:I|we|you|it|that|of (?:this|that|us)) )|every|each|any|(?:any|every)thing|whatever) (?:(?!I |we |but |so |and )[^ ,.]+ ){0,7}${OBLIGES}`,
  `${CLAUSE}nothing (?:over|under|above|longer|more|older|with)|(?:anything|everything|whatever) (?:that )?(?:you (?:write|give|suggest|recommend|produce|draft|generate|send)|I (?:paste|send|share)|we (?:write|draft))`,
  '(?:tod[oa]s (?:[ld]?[oa]s)|cada) [^,.]{1,40} (?:deben?|devem?|tienen? que)|(?:tou(?:te)?s les|chaque) [^,.]{1,40} doi(?:ven)?t',
  '(?:alle|jede[rs]?) [^,.]{1,40} (?:m[uü]ss|soll|brauch)(?:en|t|te|ten)?|(?:все|весь|кажд\\S+) [^,.]{1,40} долж\\S+',
];

/** "If you are not sure, say so", "ask before deleting anything" */
const WHEN_IN_DOUBT = [
  "(?:if|when) (?:you(?:'re| are)? (?:ever )?(?:not sure|not certain|unsure|uncertain|don't know|do not know|disagree)|in doubt|unsure|(?:some|any)thing(?:'s| is) (?:unclear|ambiguous))",
  `${CLAUSE}(?:ask|check with|confirm|warn|tell me|wait for my|get my)(?: [^ ,.]+){0,4} (?:before (?:you|\\w+ing)|first before)|without (?:asking|checking with|telling) me`,
  'si no (?:estás segur[oa]|(?:lo )?sabes)|pregúntame antes|se (?:você )?não (?:souber|tiver certeza)|se non (?:sei sicur[oa]|(?:lo )?sai)',
  "si (?:tu n'es pas sûre?|vous n'êtes pas sûre?|tu ne sais pas)|en cas de doute|demande-moi avant",
  'wenn du (?:\\S+ ){0,2}(?:nicht sicher|unsicher|nicht weißt)|im zweifel|frag [^.]{0,20}bevor du|если (?:ты )?не (?:уверен|знаешь)|спрашивай',
];

/** "Stop apologising", "I hate it when you…" */
const AGAINST_A_HABIT = [
  `${CLAUSE}(?:stop|quit) (?!(?:some|every|any)thing|working|running)\\w+ing|(?:hate|stand|don't like|annoying|annoys me) (?:it )?when you`,
  `${CLAUSE}(?:deja de|par[ae] de|arrêtez? d(?:e|')|smetti(?:la)? di|hör (?:bitte )?auf(?=,| mit| zu| dich)|перестань(?:те)?|прекрати(?:те)?)\\S*`,
];

/** "Act as…", "assume I know nothing", "remember that I am vegetarian" */
const WHO_IS_SPEAKING = [
  `(?:${CLAUSE}|you to )(?:(?:act|behave) (?:as|like) (?:an?|my|if)|(?:talk|speak) to me (?:like|as|in)|treat me (?:like|as)|assume (?:that )?(?:I|my|the reader)|pretend (?:that )?(?:you|to be))|my pronouns|(?:speak|talk|write) [^,.]{1,30} with me`,
  `${CLAUSE}(?:remember|(?:keep|bear) in mind|don't forget)(?: that|[,:])? (?:I'm|I am|I (?:have|use|live|only|can't|don't)|we(?:'re| are| use| only))`,
  `${CLAUSE}refer to [^,.]{1,40} as|(?:but|can|just) call me`,
  'actúa como|llámame|tutéame|aja como|me chame de|chiamami|dammi del|agis comme|(?:tutoie|vouvoie|appelle)z?-moi|(?:duze?|sieze?|nenne?) mich|называй меня',
];

/** "…is off limits", "we use tabs in this repo" */
const HOUSE_RULES = [
  "off[ -]limits|you(?:'re| are)(?: not|n't) (?:allowed|permitted|to)|you (?:must|may) not|(?:important|essential|vital|crucial)(?: to me)? that you",
  `house style|our (?:convention|policy|style guide)|(?:I(?:'ve| have)? (?:already )?(?:told|asked) you (?:already|before|not|to stop)|how many times (?:do|must) I)|we (?:only |always |never |don't )?(?:use|write|follow) [^.]{1,50} (?:in|on|at) (?:this|our) ${PROJECT}`,
  `(?:in|on|for) (?:this|our) ${PROJECT},? we (?:only |always |never |don't )?(?:use|write|follow)`,
];

export const POLICY = cue(
  [...FOR_EVERY_CASE, ...WHEN_IN_DOUBT, ...AGAINST_A_HABIT, ...WHO_IS_SPEAKING, ...HOUSE_RULES],
  [
    '(?:所有|每[个個]).{1,12}都(?:要|必|得|应|應|用)|不(?:确定|確定|知道|清楚)(?:的话|的話|时|時|就)|前先?(?:问|問)我|(?:^|[，请請])(?:叫我|你?就?[当當]我是|扮演|[别別]再|不要再)',
    '(?:[わ分]からない|不明な|自信がない)(?:場合|とき|時|点|こと)[はが]|前に.{0,6}確認して|と呼んで|は(?:すべて|全て).{1,20}(?:ください|にして)|として振る舞',
    '모르면|확실하지 않으면|라고 불러|ถ้าไม่(?:แน่ใจ|รู้)|เรียก(?:ฉัน|ผม)ว่า',
  ].join('|'),
);
