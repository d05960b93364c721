import { COMPOSER_WAIT_MS, modelNote, SETTLE_MS, temporaryMismatch } from '../common/page/arrival';
import { all, ifEnabled, wordsOf } from '../common/page/elements';
import { closeMenu, press } from '../common/page/menu';
import { waitFor } from '../common/page/wait';
import type { Account, SitePage } from '../site';
import { modelId, modelName } from './models';
import { incognitoSigns, locate } from './place';
import { composer, modelPicker } from './surface';

const OPTION = '[role="menuitemradio"], [role="menuitem"]';

export const selectedModel: SitePage['selectedModel'] = (account) => {
  const picker = modelPicker();
  const label = picker && wordsOf(picker);
  return label ? modelId(account, label) : null;
};

/** The address cannot choose a model, so this does as the user would. */
async function chooseModel(isWanted: (label: string) => boolean): Promise<void> {
  const picker = await waitFor(modelPicker, SETTLE_MS);
  if (!picker || isWanted(wordsOf(picker))) return;
  const wanted = (): HTMLElement | null => ifEnabled(all(OPTION).find((option) => isWanted(wordsOf(option))));
  press(picker);
  await waitFor(() => document.querySelector(OPTION), SETTLE_MS);
  // Older models are in a submenu.
  for (const submenu of all('[role="menuitem"][aria-haspopup]')) {
    if (wanted()) break;
    press(submenu);
    await waitFor(wanted, SETTLE_MS);
  }
  const option = wanted();
  if (option) {
    option.click();
    await waitFor(() => isWanted(wordsOf(modelPicker() ?? picker)), SETTLE_MS);
  }
  closeMenu();
}

async function keepModel(model: string, account: Account | null): Promise<string[]> {
  const wanted = modelName(account, model);
  await chooseModel((label) => modelName(account, label) === wanted);
  const shown = modelName(account, selectedModel(account) ?? 'a model that it does not name');
  return shown === wanted ? [] : [modelNote(wanted, shown)];
}

export const arrive: SitePage['arrive'] = async (target, account) => {
  await waitFor(() => composer() ?? document.querySelector('[contenteditable="true"]'), COMPOSER_WAIT_MS);
  const notes = target.model ? await keepModel(target.model, account) : [];
  if (target.container && locate().container !== target.container) {
    notes.push('The new chat could not be opened in the same project.');
  }
  return { stop: await temporaryMismatch(target, incognitoSigns, 'incognito'), notes };
};
