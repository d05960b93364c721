import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Entry, titleOf } from '../../history/entry';
import { entryLeadingTo } from '../../history/library';
import { siteById } from '../../sites/list';

/** Leads from a continued thread back to the one it came from. Shows nothing for any other thread. */
export function SourceLink({ threadKey }: { threadKey: string }): JSX.Element | null {
  const [source, setSource] = useState<Entry>();
  useEffect(() => {
    entryLeadingTo(threadKey).then(setSource, () => setSource(undefined));
  }, [threadKey]);
  if (!source) return null;
  return (
    <p class="small muted clip">
      Continued from {siteById(source.from.site).name}:{' '}
      <a href={source.from.url} target="_blank" rel="noreferrer">
        <bdi>{titleOf(source)}</bdi>
      </a>
    </p>
  );
}
