import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { SITES } from '../../sites/list';
import {
  CONTEXT_RANGE,
  type Endpoint,
  type EndpointChange,
  loadEndpoint,
  saveEndpoint,
} from '../../store/endpoint';
import { accessTo, isUnencrypted, parseAddress } from '../../summarisers/endpoint/address';
import { Remark } from '../components/remark';
import { ConnectionTest } from './connection-test';
import { NumberField } from './number-field';
import { TextField } from './text-field';

/** All that an HTTP header can carry. */
const KEY = /^[!-~]*$/;

/** Gives back the permission for a host that is no longer used, unless it is a chat site's. */
async function leaveHost(from: string, to: string): Promise<void> {
  const { hostname } = new URL(from);
  const isStillUsed = to && accessTo(to).origins[0] === accessTo(from).origins[0];
  const isSite = SITES.some(({ origin }) => new URL(origin).hostname === hostname);
  if (!isStillUsed && !isSite) await browser.permissions.remove(accessTo(from));
}

function Fields({ stored, onSaved }: { stored: Endpoint; onSaved(): void }): JSX.Element {
  const [endpoint, setEndpoint] = useState(stored);
  // Leaving the field by pressing the test button must not test the address that was there before.
  const [typedAddress, setTypedAddress] = useState(stored.address);
  const [models, setModels] = useState<string[]>([]);

  async function change(next: EndpointChange): Promise<void> {
    setEndpoint(await saveEndpoint(next));
    onSaved();
  }

  async function changeAddress(text: string): Promise<void> {
    setTypedAddress(text);
    const address = text && parseAddress(text);
    await change({ address });
    if (endpoint.address) await leaveHost(endpoint.address, address);
  }

  async function changeKey(key: string): Promise<void> {
    if (!KEY.test(key)) throw new Error('A key has no spaces, and only plain letters, digits and signs.');
    await change({ address: parseAddress(typedAddress), key });
  }

  return (
    <>
      <TextField
        label="Address"
        hint="Ollama is at localhost:11434, llama.cpp at localhost:8080 and LM Studio at localhost:1234."
        value={endpoint.address}
        onCommit={changeAddress}
        input={{ inputMode: 'url' }}
      />
      {isUnencrypted(endpoint.address) && (
        <Remark tone="warning">
          This address is not encrypted, so others on the network could read the chat and the key.
        </Remark>
      )}
      <TextField
        label="Model"
        hint="Leave it empty and test the connection to see which the server has."
        value={endpoint.model}
        onCommit={(model) => change({ model })}
        input={{ list: 'models' }}
      />
      <TextField
        label="Key"
        hint="Optional. It is sent to this address alone, and is deleted if the address changes."
        value={endpoint.key}
        onCommit={changeKey}
        input={{ type: 'password' }}
      />
      <NumberField
        label="Context size"
        hint="What the server has loaded the model with, which is often far less than the model’s limit. A larger one takes fewer messages."
        unit="tokens"
        range={CONTEXT_RANGE}
        value={endpoint.contextTokens}
        onChange={(contextTokens) => change({ contextTokens })}
      />
      <datalist id="models">
        {models.map((model) => (
          <option key={model} value={model} />
        ))}
      </datalist>
      <ConnectionTest address={() => parseAddress(typedAddress)} onModels={setModels} />
    </>
  );
}

export function EndpointFields({ onSaved }: { onSaved(): void }): JSX.Element | null {
  const [stored, setStored] = useState<Endpoint | Error>();
  useEffect(() => {
    loadEndpoint().then(setStored, setStored);
  }, []);
  if (stored instanceof Error)
    return (
      <Remark tone="error">
        These settings cannot be read, and are unchanged. {stored.message} Reload this page.
      </Remark>
    );
  return stored ? <Fields stored={stored} onSaved={onSaved} /> : null;
}
