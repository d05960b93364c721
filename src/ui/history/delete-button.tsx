import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import { Modal } from './modal';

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
