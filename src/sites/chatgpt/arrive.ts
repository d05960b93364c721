import { queryValue } from '../common/page/address';
import { COMPOSER_WAIT_MS, modelNote, SETTLE_MS, temporaryMismatch } from '../common/page/arrival';
import { all, labelOf, wordsOf } from '../common/page/elements';
import { waitFor } from '../common/page/wait';
import type { Account, SitePage, Target } from '../site';
import { modelName } from './limits';
import { selectedModel } from './model';
import { locate, TEMPORARY_WORDS, temporarySigns } from './place';
import { composer, shown } from './surface';

const introduction = (): HTMLElement | undefined =>
  shown('[role="dialog"]').find((dialog) =>
    TEMPORARY_WORDS.test(wordsOf(dialog.querySelector('h1, h2, h3, [role="heading"]') ?? dialog)),
  );

async function dismissIntroduction(): Promise<void> {
  const dialog = introduction();
  if (!dialog) return;
  all('button', dialog).findLast(wordsOf)?.click();
  await waitFor(() => !introduction(), SETTLE_MS);
}

/** The "Chat" half of the Chat and Work switch, while Work is on. */
function chatSwitch(): HTMLElement | null {
  const radios = shown('button[role="radio"]').filter(
    (radio) => !radio.closest('[role="dialog"], [role="menu"]'),
  );
  if (radios.length !== 2) return null;
  const chat = radios.find((radio) => /^chat$/i.test(labelOf(radio))) ?? radios[0];
  const isWork = radios.some((radio) => radio !== chat && radio.getAttribute('aria-checked') === 'true');
  return (isWork && chat) || null;
}

async function leaveWorkMode(): Promise<string | null> {
  chatSwitch()?.click();
  if (await waitFor(() => !chatSwitch(), SETTLE_MS)) return null;
  return 'ChatGPT opened in Work mode and would not switch to Chat, so nothing was put in it.';
}

function notesOn({ container, model }: Target, account: Account | null): string[] {
  const notes: string[] = [];
  if (container && locate().container !== container) {
    notes.push(
      `The new chat could not be opened in the same ${container.startsWith('g-p-') ? 'project' : 'GPT'}.`,
    );
  }
  if (!model) return notes;
  const picked = selectedModel(account);
  const wanted = modelName(account, model);
  if (picked !== null) {
    const isSame = picked.replace(/-instant$/, '') === model.replace(/-instant$/, '');
    if (!isSame) notes.push(modelNote(wanted, modelName(account, picked)));
  } else if (model !== account?.defaultModel && model !== 'auto') {
    const outcome = queryValue('model') === model ? 'does not show whether it took' : 'may not have kept';
    notes.push(`ChatGPT ${outcome} the model ${wanted}. Check the model picker before you send.`);
  }
  return notes;
}

export const arrive: SitePage['arrive'] = async (target, account) => {
  await waitFor(() => composer() ?? introduction() ?? shown('[role="textbox"]')[0], COMPOSER_WAIT_MS);
  if (target.temporary) await dismissIntroduction();
  const stop =
    (target.model?.endsWith('-wm') ? null : await leaveWorkMode()) ??
    (await temporaryMismatch(target, temporarySigns, 'temporary chat'));
  return { stop, notes: notesOn(target, account) };
};
