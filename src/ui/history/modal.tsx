import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { Icon } from '../components/icon';

interface ModalProps {
  title: string;
  kind: 'reader' | 'question';
  onClose(): void;
  children: ComponentChildren;
}

export function Modal({ title, kind, onClose, children }: ModalProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal alone, gives focus back to where it was.
    return () => element?.close();
  }, []);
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

interface DeleteButtonProps {
  label: string;
  /** Tells this button from its like, for assistive technology. */
  describedBy?: string;
  question: string;
  children: ComponentChildren;
  onDelete(): void;
}

/** Asks first. */
export function DeleteButton({
  label,
  describedBy,
  question,
  children,
  onDelete,
}: DeleteButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button kind="danger" aria-describedby={describedBy} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Modal kind="question" title={question} onClose={close}>
          <p>{children}</p>
          <p class="muted">Your chats on the sites are not touched. This cannot be undone.</p>
          <div class="row">
            <Button onClick={close} autofocus>
              Cancel
            </Button>
            <Button
              kind="danger"
              onClick={() => {
                close();
                onDelete();
              }}
            >
              {label}
            </Button>
          </div>
        </Modal>
      )}
    </>
  );
}
