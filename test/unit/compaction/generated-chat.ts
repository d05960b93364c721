import type { Turn } from '../../../src/conversation/turn';
import type { CountTokens } from '../../../src/tokens/family';

export type Script = 'Latin' | 'Han' | 'Japanese' | 'Thai';

const WORDS = {
  Latin:
    `the of and to a in is that it for with as on be this are can you we not or from by at if when each more
    other time data use file value change first new work need make test list order page request server table user
    result field check report queue limit record update account message schedule delivery invoice customer warehouse
    payment supplier measure slower earlier reads writes holds sends returns stores fails starts keeps moves`.split(
      /\s+/,
    ),
  Han: `的 了 在 是 我们 这个 可以 需要 如果 因为 所以 数据 文件 用户 请求 服务器 结果 测试 订单 页面 记录 更新 账户 消息
    计划 发货 发票 客户 仓库 付款 供应商 读取 写入 保存 返回 失败 开始 检查 报告 队列 限制 时间 问题 方法 已经`.split(
    /\s+/,
  ),
  Japanese:
    `の を に は が で と します です ください この その ため 場合 必要 データ ファイル ユーザー サーバー テスト 結果 注文
    画面 記録 更新 口座 予定 発送 請求書 顧客 倉庫 支払い 仕入先 読み込む 書き込む 保存 返す 失敗 開始 確認 報告 制限 時間 問題`.split(
      /\s+/,
    ),
  Thai: `ที่ และ ของ ใน เป็น ได้ ให้ จะ ไม่ เรา ถ้า เพราะ ต้อง ข้อมูล ไฟล์ ผู้ใช้ คำขอ ผลลัพธ์ ทดสอบ หน้า บันทึก บัญชี ข้อความ
    แผน จัดส่ง ลูกค้า คลัง สินค้า ชำระ อ่าน เขียน ล้มเหลว เริ่ม ตรวจสอบ รายงาน จำกัด เวลา ปัญหา วิธี แล้ว`.split(/\s+/),
};
const SYLLABLES = 'ba ko ri tel mon sa vi dur pe lan ost ka zu mir fen do'.split(' ');

interface Options {
  tokens: number;
  count: CountTokens;
  script?: Script;
  seed?: number;
}

/** A chat of short requests and long replies with lists and code, whose names keep growing in number. */
export function generateChat({ tokens, count, script = 'Latin', seed = 1 }: Options): Turn[] {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const several = (least: number, most: number, make: () => string) =>
    Array.from({ length: between(least, most) }, make);
  const word = (words = WORDS[script]): string => words[Math.floor(random() ** 2 * words.length)] ?? '';
  const coined = (): string => several(2, 4, () => word(SYLLABLES)).join('');

  const names: string[] = [];
  const name = (): string => {
    if (names.length < 10 || random() < 0.1) names.push(`${word(WORDS.Latin)}_${coined()}`);
    return names.at(-1 - Math.floor(random() ** 4 * names.length)) ?? '';
  };
  const term = (): string => {
    const roll = random();
    return roll < 0.03
      ? `\`${name()}\``
      : roll < 0.05
        ? `${between(2, 999)}`
        : roll < 0.08
          ? coined()
          : word();
  };
  const sentence = (): string => {
    const text = several(7, 24, term).join(script === 'Latin' ? ' ' : '');
    if (script === 'Latin') return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
    return script === 'Thai' ? text : `${text}。`;
  };
  const paragraph = (): string => several(1, 4, sentence).join(' ');
  const list = (): string => several(2, 5, () => `- **${word()}:** ${sentence()}`).join('\n');
  const statement = (): string => `    ${name()} = ${name()}(${word(WORDS.Latin)}, ${between(0, 99)})`;
  const code = (): string =>
    ['```python', `def ${name()}_${coined()}():`, ...several(3, 20, statement), '```'].join('\n');
  const block = (): string => (random() < 0.2 ? code() : random() < 0.3 ? list() : paragraph());

  const turns: Turn[] = [];
  for (let total = 0; total < tokens; ) {
    const [request, reply] = [paragraph(), several(3, 9, block).join('\n\n')];
    turns.push({ role: 'user', text: request, parts: [], ids: [] });
    turns.push({ role: 'assistant', text: reply, parts: [], ids: [] });
    total += count(request) + count(reply);
  }
  return turns;
}
