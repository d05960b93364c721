import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { describeError } from '../../conversation/problem';
import { dropAccess, hasAccess, requestAccess } from '../../platform/site-access';
import { SITES } from '../../sites/list';
import type { Site } from '../../sites/site';
import { Toggle } from '../components/fields';
import { Card } from '../components/page';

function SiteToggle({ site }: { site: Site }): JSX.Element {
  const [on, setOn] = useState(false);
  const [error, setError] = useState<string>();
  const read = (): Promise<void> => hasAccess(site).then(setOn);

  useEffect(() => {
    const changes = [browser.permissions.onAdded, browser.permissions.onRemoved];
    read();
    for (const change of changes) change.addListener(read);
    return () => {
      for (const change of changes) change.removeListener(read);
    };
  }, [site]);

  async function turn(wanted: boolean): Promise<void> {
    setOn(wanted);
    try {
      const done = await (wanted ? requestAccess(site) : dropAccess(site));
      setError(done ? undefined : 'The browser did not allow that, so nothing changed.');
    } catch (failure) {
      setError(`Nothing changed. ${describeError(failure)}`);
    }
    await read();
  }

  return (
    <Toggle
      label={`Use on ${site.name}`}
      hint={`Your browser will ask to let Carryover read ${new URL(site.origin).host}.`}
      checked={on}
      error={error}
      onChange={turn}
    />
  );
}

export function SitesSection(): JSX.Element | null {
  const optional = SITES.filter((site) => site.optional);
  if (optional.length === 0) return null;
  return (
    <Card title="More sites">
      {optional.map((site) => (
        <SiteToggle key={site.id} site={site} />
      ))}
    </Card>
  );
}
