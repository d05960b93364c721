import type { ComponentChildren, JSX } from 'preact';
import type { Notice } from '../../messaging/view';
import { Icon } from './icon';

interface RemarkProps {
  tone?: Notice['tone'];
  children: ComponentChildren;
}

/** One small line, whose tone shows in the icon's shape as well as its colour. */
export const Remark = ({ tone = 'info', children }: RemarkProps): JSX.Element => (
  <p class="remark" data-tone={tone}>
    <Icon name={tone} />
    <span class="grow">{children}</span>
  </p>
);
