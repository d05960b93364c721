import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { describeError } from '../../conversation/problem';
import type { Notice } from '../../messaging/view';
import { loadEndpoint } from '../../store/endpoint';
import { listModels, testModel } from '../../summarisers/endpoint';
import { accessTo } from '../../summarisers/endpoint/address';
import type { Call } from '../../summarisers/endpoint/request';
import { Button } from '../components/button';
import { Callout } from '../components/notice-card';

const MOST_NAMED = 5;

interface Finding {
  tone: Notice['tone'];
  title: string;
  detail: string;
}

async function examine(address: string, call: Call, onModels: (models: string[]) => void): Promise<Finding> {
  // This must come straight from the click: after an `await`, the browser refuses to ask.
  if (!(await browser.permissions.request(accessTo(address)))) {
    throw new Error(`The browser was not allowed to reach ${new URL(address).hostname}.`);
  }
  const endpoint = await loadEndpoint();
  if (endpoint.model) {
    await testModel(endpoint, call);
    return { tone: 'success', title: 'Connected', detail: `${endpoint.model} answered.` };
  }
  const models = await listModels(endpoint, call);
  onModels(models);
  const names = `${models.slice(0, MOST_NAMED).join(', ')}${models.length > MOST_NAMED ? ' and more' : ''}`;
  return { tone: 'info', title: 'Now enter a model', detail: `The server has ${names || 'none yet'}.` };
}

interface ConnectionTestProps {
  /** The address as it stands at the click. Throws if that is not a usable one. */
  address(): string;
  onModels(models: string[]): void;
}

export function ConnectionTest({ address, onModels }: ConnectionTestProps): JSX.Element {
  const [finding, setFinding] = useState<Finding | null>(null);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function test(): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    const show = (next: Finding): void => {
      if (!signal.aborted) setFinding(next);
    };
    const onActivity = (detail: string): void => show({ tone: 'busy', title: 'Testing…', detail });
    onActivity('No chat is sent.');
    try {
      show(await examine(address(), { signal, onActivity }, onModels));
    } catch (error) {
      show({ tone: 'error', title: 'Not connected', detail: describeError(error) });
    }
  }

  function cancel(): void {
    running.current?.abort();
    setFinding(null);
  }

  const isBusy = finding?.tone === 'busy';
  return (
    <div class="stack">
      <div>
        <Button onClick={isBusy ? cancel : test}>{isBusy ? 'Cancel the test' : 'Test connection'}</Button>
      </div>
      <div aria-live="polite">
        {finding && (
          <Callout tone={finding.tone} title={finding.title}>
            <p>{finding.detail}</p>
          </Callout>
        )}
      </div>
    </div>
  );
}
