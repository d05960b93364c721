import type { JSX } from 'preact';
import type { Settings } from '../../store/settings';
import { SITE_CAUTION } from '../../summarisers/model';
import { DEFAULT_INSTRUCTIONS } from '../../summarisers/prompt';
import { Field } from '../components/fields';
import { Card } from '../components/page';
import { EndpointFields } from './endpoint-fields';
import type { SectionProps } from './section';
import { TemplateField } from './template-field';

const SUMMARISERS: Record<Settings['summariser'], { name: string; hint: string }> = {
  digest: {
    name: 'The digest',
    hint: 'Picks the chat’s own sentences and code, on this device. It is instant, and cannot invent.',
  },
  site: { name: 'The site’s own model', hint: `Asked in a temporary chat. ${SITE_CAUTION}` },
  endpoint: {
    name: 'Your own server',
    hint: 'Ollama, llama.cpp, LM Studio or any other OpenAI-compatible API. The chat is sent to it.',
  },
};

interface SummariserSectionProps extends SectionProps {
  /** The endpoint is stored apart from the settings, out of the content script's reach. */
  onEndpointSaved(): void;
}

export const SummariserSection = ({
  settings,
  save,
  onEndpointSaved,
}: SummariserSectionProps): JSX.Element => (
  <Card title="Summaries">
    <Field label="Summarise with" hint={SUMMARISERS[settings.summariser].hint}>
      {(attributes) => (
        <select
          {...attributes}
          class="input"
          value={settings.summariser}
          onChange={(event) => save({ summariser: event.currentTarget.value as Settings['summariser'] })}
        >
          {Object.entries(SUMMARISERS).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
    {settings.summariser === 'endpoint' && <EndpointFields onSaved={onEndpointSaved} />}
    {settings.summariser !== 'digest' && (
      <TemplateField
        label="Instructions for the model"
        hint="The chat and a length follow them. Automatic compacting and “Compact and retry” always use the digest."
        rows={7}
        builtIn={DEFAULT_INSTRUCTIONS}
        value={settings.instructions}
        onChange={(instructions) => save({ instructions })}
        whileBlank="the model is not asked"
      />
    )}
  </Card>
);
