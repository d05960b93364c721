import type { Pinning } from '../conversation/turn';
import type { ThreadRef } from '../messaging/schemas';
import { shelf } from '../store/shelf';
import { addressOf, type Caller, isPrivate } from './caller';

/** Tells a private window's pins from those of temporary chats, which are in memory too. */
const PRIVATE_WINDOW = 'private/';

function keyOf(caller: Caller, thread: ThreadRef): string | null {
  const { key } = addressOf(caller, thread);
  return key && (caller.incognito ? PRIVATE_WINDOW + key : key);
}

/** A pin goes only when its id is listed as unpinned, so a tab that is behind neither drops nor revives one. */
function merged(...versions: Pinning[]): Pinning {
  const unpinned = new Set(versions.flatMap((version) => version.unpinned));
  const wanted = versions.flatMap((version) => version.pins).filter(({ id }) => !unpinned.has(id));
  const byText = new Map<string, Pinning['pins'][number]>();
  for (const pin of wanted) if (!byText.has(pin.text)) byText.set(pin.text, pin);
  return { pins: [...byText.values()], unpinned: [...unpinned] };
}

/** A database that will not open is no reason to go without a figure or a seed. */
export async function storedPins(caller: Caller, thread: ThreadRef): Promise<Pinning | undefined> {
  const key = keyOf(caller, thread);
  if (!key) return undefined;
  return shelf('pins', isPrivate(caller, thread))
    .get(key)
    .catch(() => undefined);
}

/** What a tab holds, together with what any other has stored. */
export async function currentPins(caller: Caller, thread: ThreadRef, held: Pinning): Promise<Pinning> {
  return merged((await storedPins(caller, thread)) ?? held, held);
}

export async function savePins(caller: Caller, thread: ThreadRef, held: Pinning): Promise<Pinning> {
  const key = keyOf(caller, thread);
  if (!key) return merged(held);
  const pins = shelf('pins', isPrivate(caller, thread));
  return await navigator.locks.request('pins', async () => {
    const pinning = merged((await pins.get(key)) ?? held, held);
    await pins.put(key, pinning);
    return pinning;
  });
}

export async function forgetPrivateWindowPins(): Promise<void> {
  const pins = shelf('pins', true);
  for (const key of await pins.keys()) if (key.startsWith(PRIVATE_WINDOW)) await pins.delete(key);
}
