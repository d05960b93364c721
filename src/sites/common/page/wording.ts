import type { Refusal } from '../../site';

/*
 * The English phrases are the sites' own. The others are the usual words for the same things in Spanish,
 * Portuguese, French, Italian, German, Dutch, Polish, Russian, Turkish, Japanese, Chinese and Korean.
 */

const USAGE =
  /usage (cap|limit)|(hit|reached) (your|the) [^.]{0,30}limit(?! for this (chat|conversation))|out of (free )?messages|limit (will )?resets|l[ií]mite de (uso|mensa)|limite d.utilisation|limite di utilizzo|nutzungs(limit|grenze|obergrenze)|limit [^.]{0,40}erreicht|gebruikslimiet|limit użycia|лимит (использования|сообщений)|kullanım (sınır|limit)|[利使]用(上限|制限|限制|限额)|사용(량)? 한도/i;

/** These speak of length, but a new thread does not surely cure them. */
const NOT_THE_THREAD =
  /network|too many (requests|chats)|(took|taking) too long|réseau|netzwerk|de rede?\b|di rete|ネットワーク|网络|網路|네트워크|сет[ьи]\b/i;

/** A reply that was cut short is about its own length. */
const REPLY =
  /response|respuesta|resposta|réponse|risposta|antwort|antwoord|odpowied|ответ|yanıt|応答|回答|回[复覆應]|응답/i;

const TOO_LONG =
  /too long|(maximum|max) (length|image count)|length limit|(demasiado|muy|muito) (larg|long|extens)|long[ao] demais|(longitud|duración|extensión|comprimento|tamanho|duração) máxim|l[ií]mite de (longitud|comprimento|tamanho|longueur)|trop long|(longueur|durée) maximale|troppo lung|lunghezza massima|limite di lunghezza|zu lang|maximale (länge|lengte|anzahl (an |von )?bilder)|längen(limit|begrenzung|beschränkung)|te lang|(za|zbyt) dług|maksymaln\S+ długoś|слишком длинн|максимальн\S+ длин|çok uzun|maksimum uzunlu|長すぎ|最大(の)?長|長さ(の)?(上限|制限)|[太过過][长長]|最大长度|[长長]度(上限|限制)|너무 (깁|길)|최대 길이|길이 제한/i;

const THREAD =
  /conversa|chat|sess?i[oó]n|sessão|sitzung|sessie|sesj|сеанс|oturum|セッション|会话|세션|discussion|unterhaltung|gespräch|konversation|gesprek|rozmow|чат|разговор|бесед|sohbet|会話|チャット|[对對][话話]|聊天|대화|채팅/i;

const MESSAGE = /messag|mensa[jg]e|nachricht|bericht|wiadomoś|сообщени|mesaj|メッセージ|消息|訊息|메시지/i;

export const SEND_WORDS =
  /^(send|submit|enviar|envoyer|invia|verzend|verstuur|wyślij|отправить)|senden$|gönder|送信|发送|傳送|보내기/i;

export const STOP_WORDS =
  /^(stop|detener|parar|interromp|arrêter|zatrzymaj|остановить)|(stoppen|anhalten|beenden)$|durdur|停止|중지/i;

/** What a notice's words say, or null if they say nothing of a limit. */
export function limitNamedBy(notice: string): Refusal['kind'] | null {
  if (NOT_THE_THREAD.test(notice)) return 'other';
  const length = TOO_LONG.exec(notice);
  if (!length) return USAGE.test(notice) ? 'usage' : null;
  // Advice follows in a later clause ("…, please reload the conversation") and names the wrong subject.
  const before = notice
    .slice(0, length.index)
    .split(/[.!?。]/)
    .at(-1);
  const clause = `${before}${notice.slice(length.index).split(/[.,!?。，、]/)[0]}`;
  if (REPLY.test(clause)) return 'other';
  if (THREAD.test(clause)) return 'thread-full';
  return MESSAGE.test(clause) ? 'message-too-long' : null;
}
