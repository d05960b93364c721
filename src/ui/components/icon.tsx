import type { JSX } from 'preact';

const CIRCLE = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5';

const PATHS = {
  info: `${CIRCLE}M8 7.5V11M8 5v.01`,
  success: `${CIRCLE}M5.5 8.2l1.8 1.8 3.2-3.7`,
  busy: `${CIRCLE}M8 4.8V8l2 1.5`,
  error: `${CIRCLE}M8 4.8v3.7M8 11v.01`,
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v2.8M8 11.4v.01',
  close: 'M4 4l8 8M12 4l-8 8',
  chevron: 'M4.5 6.5L8 10l3.5-3.5',
  pin: 'M5 2h6M6 2v4L4 9.5h8L10 6V2M8 9.5V14',
  star: 'M8 1.8l1.9 4 4.3.6-3.1 3 .7 4.4L8 11.7l-3.8 2.1.7-4.4-3.1-3 4.3-.6z',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5l3 3',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
