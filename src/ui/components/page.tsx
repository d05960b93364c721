import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export const Brand = (): JSX.Element => (
  <span class="brand grow">
    <img src="/icon/mark.svg" alt="" width={20} height={20} />
    Carryover
  </span>
);

const PAGES = { History: '/history.html', Settings: '/options.html' };

export const PageLinks = ({ target }: { target?: '_blank' }): JSX.Element => (
  <nav class="row" aria-label="Carryover">
    {Object.entries(PAGES).map(([name, path]) => (
      <a
        key={path}
        class="button quiet"
        href={path}
        target={target}
        aria-current={path === location.pathname ? 'page' : undefined}
      >
        {name}
      </a>
    ))}
  </nav>
);

interface TitledProps {
  title: string;
  children: ComponentChildren;
}

/** The frame of each full-tab page. */
export const Page = ({ title, wide, children }: TitledProps & { wide?: boolean }): JSX.Element => (
  <div class={wide ? 'page wide stack' : 'page stack'}>
    <header class="row">
      <Brand />
      <PageLinks />
    </header>
    <main class="stack">
      <h1>{title}</h1>
      {children}
    </main>
  </div>
);

export function Card({ title, children }: TitledProps): JSX.Element {
  const id = useId();
  return (
    <section class="card stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}
