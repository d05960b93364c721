import { cue } from './cue';

/** The assistant offers to do more. */
export const OFFER = cue(
  [
    "would you like|(?:do you )?want me to|shall I|should I|let me know|if you(?:'d| would)? (?:like|want|wish)|feel free to|please (?:provide|confirm|share)",
    'si quieres|avísame|se quiser|si (?:tu veux|vous voulez)|wenn du (?:möchtest|willst)|sag bescheid|если (?:хотите|хочешь|нужно)',
    'إذا أردت|अगर आप चाहें',
  ],
  '如果你?(?:需要|愿意)|必要であれば|ご希望であれば|원하시면|หากต้องการ',
);

/** Introduces one of several ways, none of them chosen yet. */
export const OPTION = cue(
  [
    '(?:options?|alternatives?|approaches|possibilities|choices|(?:few|several|some|two|three|four) ways)|would you like',
    'opci(?:ón|ones)|opç(?:ão|ões)|opzion[ei]|optionen|möglichkeiten|varianten?|варианты?|варианта|خيارات|الخيار|विकल्प',
  ],
  '选项|選項|方案|選択肢|옵션|ทางเลือก|ตัวเลือก',
);

export const RECOMMENDATION = cue(
  [
    "I(?:'d| would)? (?:recommend|suggest|propose|go with|pick|choose)|my (?:recommendation|suggestion|pick)|your best (?:bet|option)",
    'recomiendo|sugiero|recomendo|recommande|consiglio|empfehle|schlage|рекомендую|советую|предлагаю|أنصح|أقترح|सुझाव|सलाह',
  ],
  '建议|建議|推荐|推薦|おすすめ|お勧め|추천|แนะนำ',
);

/** Begins by saying yes. */
export const YES =
  /^(?:(?:yes|yep|yeah|sure|ok(?:ay)?|ja|sí|sim|oui|да|نعم|हाँ|हां)(?:[,.!،।]| please|$)|好的|是的|可以[，。]|はい|네[,.]|ได้เลย|ตกลง)/i;

/** Accepts something without naming it. */
export const ACCEPTANCE = cue(
  [
    "(?:go|going|stick) (?:with|for) (?:that|this|it|those|your \\w+)|(?:let's|I'll|we'll|please|yes,?) (?:do|try|use|take) (?:that|it)",
    'sounds (?:good|great|like a plan)|go ahead|that one|hagamos eso|me quedo con es[aeo]|faisons ça|machen wir (?:das|so)|mach das',
    'так и сделаем|давай так|لنفعل ذلك|यही करते हैं',
  ],
  '就这[样么个]|就按[这你]|それで(?:お願い|いき|行き|進め)|それにし|그걸로|เอาตามนั้น|เอาแบบนั้น',
);

/** The words for first, second and third. */
const ORDINALS = [
  'first|primer[ao]|erste|перв(?:ый|ое)|पहला|الأول',
  'second|segund[ao]|zweite|втор(?:ой|ое)|दूसरा|الثاني',
  'third|tercer[ao]|dritte|трет(?:ий|ье)|तीसरा|الثالث',
];
const ALTERNATIVE = 'option|approach|opción|variante|вариант|विकल्प|الخيار';

/** For the first three items of a list, what picks it by its place. */
export const PICKS = ORDINALS.map((ordinal, index) => {
  const place = `${index + 1}${'abc'.charAt(index)}`;
  const numeral = `[${place}${'一二三'.charAt(index)}]`;
  return cue(
    [
      `(?:${ALTERNATIVE}) #?[${place}]|(?:${ordinal}) (?:one|${ALTERNATIVE})|(?:${ALTERNATIVE}) (?:${ordinal})`,
    ],
    `方案 ?${numeral}|第${numeral}[个個种種]|${numeral}(?:番目|つ目)|ทางเลือกที่ ?${numeral}`,
  );
});

/** Asks for an earlier version of some work. */
export const RETURN = cue(
  [
    '(?:go|switch|change it|roll) ?back|revert|undo (?:that|this|it)|(?:keep|use|prefer) the (?:previous|earlier|old) (?:one|version)',
    'versión anterior|vorherigen? version|верни|предыдущ(?:ую|ей) верси[юи]|النسخة السابقة|पिछला संस्करण',
  ],
  '改回|恢复到|上一个版本|元に戻|前の(?:版|バージョン)|เวอร์ชันก่อน',
);
