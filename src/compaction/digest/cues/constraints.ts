import { CLAUSE, cue } from './cue';

/** Forbids, requires or prefers something, which may be meant for one request or for all. */
export const CONSTRAINT = cue(
  [
    `${CLAUSE}(?:(?:don't|do not)(?! worry| know| think| understand| see| get| have| we| you| I)|avoid(?! is)|only(?! the| one| a| \\d)|stick (?:to|with)|no more)`,
    `${CLAUSE}(?:keep(?! (?:it )?up| going| me)|use(?! the| th[aeio]| it| option| your)|limit)`,
    `${CLAUSE}no [\\w -]{3,30}(?=,? please| in (?:your|the|any) | anywhere| ever| allowed)|please,? no`,
    "(?<!I |that )must(?! have \\w+(?:ed|en|t))|mustn't|(?<!I )(?:shouldn't|should (?:not|only))|not allowed|ha(?:s|ve) to (?:be|stay)|non-negotiable",
    "(?:I|we)(?:'d| would| really| much| strongly)? (?:prefer|rather|hate|dislike|can't stand)(?! the | this | that one| it\\.)|my preference",
    "(?:I|we) (?:don't|do not) (?:want|like|use|eat)|I(?:'d like| want| need) (?:all|every)|allergic",
    'prefiero|no (?:uses|quiero|pongas)|evita|deben?|debes|prefiro|não (?:use|quero)|evite',
    "je préfère|n'utilisez? pas|évitez?|doit|doivent|preferisco|non usare|devi",
    'bevorzuge|keine(?! ahnung)|vermeide|(?<!ich |wir )(?:muss|müssen)(?! ich| wir)|liever|wolę|nie używaj',
    'предпочитаю|не (?:используй|пиши)(?:те)?|обязательно|нельзя|jangan|harus|đừng|मत|لا تستخدم',
  ],
  '不要|必[须須]|务必|務必|禁止|只用|请用|請用|必ず|ないで|반드시|지 ?마|ห้าม|อย่า(?!ง)',
);

/** Weaker signs of a constraint, which plain requests and people's own habits show too. */
export const INSISTENCE = cue(
  [
    `${CLAUSE}(?:don't|do not|only|use|make sure|remember|be|write|put)|must|should be|no longer`,
    "(?:I|we)(?:'d| would)? prefer|I(?:'d like| want| need) you to|and (?:always|never)",
    'siempre|nunca|sempre|toujours|jamais|mai|immer|niemals|nie|stets|altijd|nooit|zawsze|nigdy',
    'всегда|никогда|завжди|ніколи|selalu|luôn|asla|her zaman|हमेशा|कभी|همیشه|هرگز|תמיד',
  ],
  '始[终終]|总是|總是|常に|絶対|항상|절대|دائم|أبد|เสมอ',
);
