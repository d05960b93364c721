import { CLAUSE, cue } from './cue';

// "Don't invent sources" is a rule and "Don't change the title" is not: the first points at nothing.

/** "No emojis" and "no inventes" forbid. "No issues" and "no rows returned" have their form, and only report. */
const NO =
  'no (?!worries|problems?|thanks|errors?|changes?|results?|issues?|idea|luck|I |need)' +
  '(?!(?:[\\w-]+ )?[\\w-]+s (?!(?:are )?(?:allowed|permitted|needed)|usted)(?:are|were|have|found|exist|ran|c[ao]me|yet|so far|\\w+ed)\\b)';

/** Forbids, restricts or obliges, and is not about the speaker. */
export const DIRECTIVE = cue(
  [
    "^(?:(?:please|pl[sz]|also|and|so|but|just) )*(?:(?:don't|do not)(?! (?:worry|bother|forget|give up|know|think|care|mind|understand|see|get|have|remember|we|you|I|be (?:silly|sorry)))|avoid(?! is)|stick (?:to|with))(?= \\S)",
    '^(?:please )?(?:only (?:use|suggest|give|recommend|show|write|include|answer|cite)|(?:use|suggest|give|recommend|show|write|include) (?:me )?only)',
    `^(?:(?:please|so|and) )?${NO}(?:[\\w-]+ )?[\\w-]+[^s\\W]s`,
    "^I (?:never|don't ever|do not ever) want|^I (?:don't|do not) (?:want|need) (?:any|you to|to see)",
    "^(?!I |we |you |he |she |they |there |what |how |why |which |who |an? |my |some)(?:(?!I |we |you )[\\w-]+ ){1,3}(?:must(?! have| be an? | feel)|mustn't|should(?! have| work| I| we)|shouldn't|ha(?:s|ve) to)",
    `^(?:por favor )?${NO}(?:me )?(?!(?:hay|tienes|sabes|puedes|entiendes|gracias|eres|estás|te) )\\S{2,}[ae]s(?= )|^não (?:use|invente|coloque|escreva|inclua|faça|mude)`,
    '^(?:ne |n[\\x27’])(?:me )?\\S+ (?:pas|jamais|plus)|^non (?:\\S+[aei]re)(?= )|^(?:bitte )?(?!ich |wir |es |habe? |leider |noch |gibt |sehe |finde )(?:\\S+ (?:bitte )?)?keine[n]?(?! ahnung| sorge| fehler)',
    '^не (?:\\S+(?:ай|яй|уй)|пиши|ставь|говори|проси)(?:те|ся)?|^لا ت\\S+|मत|^jangan|^đừng',
  ],
  '^(?:[请請])?(?:不要(?![紧緊])|[别別][再用写寫加说說给給问問编編乱亂改]|禁止|只[能用])|ないで(?!す|しょ)|禁止です|지 ?마|ห้าม|อย่า(?!ง)',
);

/** Points at one thing, or at the present moment. */
export const PARTICULAR = cue(
  [
    "the|this|that|these|those|it|it's|them|its|him|her|there|now|yet|today|above|below|again",
    'el|l[oa]s?|es[aeo]|est[aeo]|isso|ess[ae]|[oa]s|il|quest[oa]|les?|ce(?:tte|s|la)?|ça|d(?:er|ie|as|en|em)|diese?[mnrs]?|es|эт\\S{1,3}|его|её',
  ],
  '[这這那它]|[こそあ][のれこ]|이거|그거|นี้|นั้น',
);

/** Names something that the user or the assistant will do again and again. */
export const RECURRENCE = cue(
  [
    `(?:when(?:ever)?|if|before|after) (?:I|you) (?!(?:can|could|get|have|need|want|like|are|am|was|were|said|did|do|go|finish|think|know|run|click|try|open|press|don't|\\w+ed) )\\w+(?= )`,
    `${CLAUSE}in all (?:of )?(?:your|our|the code)|for the (?:whole|entire) (?:book|project|story|chat|conversation|course)`,
    'cuando (?:yo )?(?:cometa|escriba|diga|me equivoque|escribas)|quand (?:je (?:fais|demande|me trompe)|tu)|quando eu|wenn (?:ich|du)|когда (?:я|ты)|если я',
  ],
  '(?:我|你).{1,12}的?[时時]候?[，,]?[请請要]|(?:たら|ときは|時は|場合は)、?.{0,20}(?:指摘|直して|教えて)',
);
