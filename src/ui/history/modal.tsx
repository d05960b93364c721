import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { useModal } from '../hooks/use-modal';

interface ModalProps {
  title: string;
  kind: 'reader' | 'question';
  onClose(): void;
  children: ComponentChildren;
}

export function Modal({ title, kind, onClose, children }: ModalProps): JSX.Element {
  const id = useId();
  const dialog = useModal();
  return (
    <dialog class={`modal ${kind}`} aria-labelledby={id} ref={dialog} onCancel={onClose}>
      <div class="modal-title">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button kind="quiet" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      {children}
    </dialog>
  );
}
