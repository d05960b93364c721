import { CLAUSE, cue, STOP } from './cue';

const NOT_A_COMMAND = String.raw`(?:\w{3,}ing|\w{3,}[^e]ed|mind|been|heard|thought|saw|seen|had|knew|an?|the|so|there|here|good|great|nice|happy|up|by|say never)`;
const NOT_A_COMMAND_ELSEWHERE =
  '(?:he|hemos|había|tengo|estoy|es|fue|se|me (?:sale|da|pasa)|tive|tenho|pas|wieder|noch|mehr|zuvor|gehört)';
const REPLIES = '(?:answers?|repl(?:y|ies)|responses?|messages?|outputs?|examples?|suggestions?)';

/** An instruction that says it is meant to last, or that ends one. */
export const STANDING_RULE = cue(
  [
    `${CLAUSE}(?:(?:always|never)(?! ${NOT_A_COMMAND}${STOP})|(?:don't|do not) ever|under no circumstances)`,
    '(?:you|we) (?:should|must|need to|have to|are to) (?:always|never)|(?:you|sure|remember) to (?:always|never)',
    'from (?:now|here|this point) (?:on|onwards?|forward)|henceforth|at all times',
    `${CLAUSE}(?:(?:going|moving) forward|in (?:the )?future,)|(?<!keep |am |are |is |I'm |we're )going forward(?=[.,]|$)`,
    'for the (?:rest|remainder) of (?:this|the|our) (?:chat|conversation|session|project|thread)',
    'throughout (?:this|our) (?:chat|conversation|session|project|thread)',
    '(?:whenever|every time|each time|any ?time) (?:you(?! need| want| feel| can| like| are)|I (?:ask|say|send|paste|give))',
    `(?:in|for|end|start|begin|keep|make|write) (?:all|every|each|any|your)(?: of)?(?: your| future)? ${REPLIES}`,
    `${CLAUSE}(?:call me(?! (?:back|later|when|at|tomorrow|crazy|old-fashioned|paranoid))|address me|refer to me|(?:only )?(?:answer|reply|respond)(?: only)? in|stop (?:using|adding|saying))`,
    '(?:forget|ignore|drop|scrap|scratch) (?:about )?(?:what I said|(?:the|that|my) [^,.]{0,40}(?:rule|instruction)s?)',
    "you (?:can|may) (?:now )?stop|you no longer (?:need|have) to|you don't (?:need|have) to [^,.]{1,60} any ?more",
    'until (?:further notice|I (?:say|tell you) otherwise)|make (?:it )?a habit|for future reference',
    'rules?(?=:)|as a (?:general )?rule|(?:new|standing|hard|my) rule',
    `${CLAUSE}(?:siempre|nunca|jamás|sempre|toujours|jamais|immer|niemals|nie|mai (?:usare|più)|altijd|nooit|zawsze|nigdy)(?! ${NOT_A_COMMAND_ELSEWHERE}${STOP})`,
    `${CLAUSE}(?:завжди|ніколи|selalu|jangan pernah|luôn|đừng bao giờ|asla|her zaman|daima)`,
    'в дальнейшем|запомни(?:те)?|याद रख(?:ो|ना|ें)',
    'a partir de (?:ahora|agora)|en adelante|en lo sucesivo|hasta nuevo aviso|en (?:cada|todas tus) respuestas?|de agora em diante|daqui (?:pra|para a?) ?frente|cada vez que te',
    "désormais|dorénavant|à partir de maintenant|à l'avenir|jusqu'à nouvel ordre|d'ora in (?:poi|avanti)|da ora in poi",
    'ab (?:jetzt|sofort)|von (?:jetzt|nun) an|künftig|in zukunft|bis auf weiteres|bitte (?:immer|nie|niemals)|merke? dir|in jeder antwort|voortaan|vanaf nu',
    '(?:responda|usa|use|rispondi|scrivi) sempre|(?:réponds|répondez|utilisez?|écris) toujours',
    'od teraz|отныне|впредь|с этого момента|відтепер|bundan (?:sonra|böyle)|mulai sekarang|từ (?:giờ|nay|bây giờ)',
    'من الآن|از این به بعد|מעכשיו|अब से|आगे से',
  ],
  '从现在[开起]|從現在[開起]|今[后後](?![的の])|(?:^|[，、])以[后後](?![的再我])|[记記]住[，：]|[请請][总總]是|永[远遠]不要|每次回[答复覆]|これからは|以降は|^以降、|앞으로|이제부터|^ต่อไปนี้|ตั้งแต่นี้|จากนี้ไป|ต่อจากนี้',
);

export const RULE_AS_QUESTION = cue([
  '(?:can|could|would|will) you (?:please )?(?:always|never|stop)|from now on|going forward|a partir de (?:ahora|agora)',
  'désormais|ab (?:jetzt|sofort)|kannst du (?:bitte )?immer|puedes siempre',
]);

/** Introduces a list of rules. */
export const RULES_FOLLOW = cue(
  ['rules|constraints|conventions|guidelines|reglas|regras|règles|regole|regeln|regels|zasady|правила'],
  '规则|規則|ルール|규칙',
);

/** Tells of somebody else's rule. */
export const REPORTED = cue([
  '^(?!I |we |you |as |like )(?:\\S+ ){1,3}(?<!I |we |you )(?:says|said|(?<=s )say|states|told me|tells me|warns|recommends)(?! that I)(?=[ ,:])',
]);
