import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { askTab } from '../../messaging/tab';
import { Button } from '../components/button';
import { CopyButton } from '../components/copy-button';
import { Disclosure } from '../components/disclosure';
import { Remark } from '../components/remark';
import { type Check, checksOf } from './checks';

const NO_ANSWER: Check = { name: 'Tab answers', passed: false, detail: 'Reload the page and check again.' };

const verdict = (check: Check): string => (check.passed ? 'passed' : 'failed');

const reportOf = (site: string, checks: Check[]): string =>
  [
    `Carryover ${browser.runtime.getManifest().version} on ${site}`,
    navigator.userAgent,
    ...checks.map((check) => `- ${check.name}: ${verdict(check)}. ${check.detail}`.trimEnd()),
  ].join('\n');

export function PageCheck({ tabId, site }: { tabId: number; site: string }): JSX.Element {
  const [checks, setChecks] = useState<Check[]>();
  const [running, setRunning] = useState(false);

  async function run(): Promise<void> {
    if (running) return;
    setRunning(true);
    setChecks(
      await askTab('check', undefined, tabId)
        .then(checksOf)
        .catch(() => [NO_ANSWER]),
    );
    setRunning(false);
  }

  return (
    // A check may read the thread again, and the site limits such reads: reopening does not repeat it.
    <Disclosure title="Check this page" onOpen={checks ? undefined : run}>
      <div class="stack" role="status">
        {running ? (
          <Remark tone="busy">Checking…</Remark>
        ) : (
          checks?.map((check) => (
            <Remark key={check.name} tone={check.passed ? 'success' : 'error'}>
              <strong>
                {check.name}: {verdict(check)}.
              </strong>{' '}
              <span class="muted">{check.detail}</span>
            </Remark>
          ))
        )}
      </div>
      {checks && (
        <>
          <div class="row small">
            <CopyButton label="Copy report" text={reportOf(site, checks)} />
            <Button onClick={run}>Check again</Button>
          </div>
          <p class="small muted">The report has these results and version numbers, and none of your chat.</p>
        </>
      )}
    </Disclosure>
  );
}
