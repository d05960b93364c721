import type { Random } from '../random';

const PLACES = ['金沢', '松本', '高山', '尾道', '函館', '別府', '倉敷', '弘前'];
const NEEDS = ['雨の日の過ごし方', '朝食の店', '荷物の預け先', '駅からの移動', '夜の散歩道', 'お土産'];
const ADVICE = [
  '午前中は比較的空いているので、先に回ると楽です',
  '週末は混み合うため、前日までの予約をおすすめします',
  '坂が多いので、循環バスの一日券が便利です',
  '現金しか使えない店もあるため、少し用意しておきましょう',
  '閉館が早いので、遅くとも三時には着くようにしてください',
];

export function japaneseRoundWriter({ pick, between }: Random): (number: number) => [string, string] {
  return (number) => {
    const place = pick(PLACES);
    const advice = () => `${place}では、${pick(ADVICE)}。所要時間は約${between(10, 90)}分です。`;
    const reply = `${advice()}${advice()}\n\n- ${advice()}\n- ${advice()}\n\n以上が${number + 1}件目の回答です。`;
    if (number === 0)
      return ['両親を連れて二週間の鉄道旅行をします。無理のない日程を一緒に考えてください。', reply];
    if (number === 1)
      return ['今後、料金は必ず税込みの円で書いてください。夜行バスは絶対に使わないでください。', reply];
    const budget = number % 4 === 0 ? `一日の予算は${between(12, 40)}000円に変更します。` : '';
    return [`${number + 1}件目の質問です。${budget}${place}の${pick(NEEDS)}について教えてください。`, reply];
  };
}
