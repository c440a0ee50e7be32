import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  title: string;
  /** The words on the button that does it, if there is one. */
  action?: string;
  canAct?: boolean;
  onAct?: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, action, canAct = true, onAct, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void setTimeout(() => opener?.focus());
  }, []);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    onAct?.();
  };
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form onSubmit={onSubmit}>
        <h1>{title}</h1>
        {children}
        <footer>
          <button type="button" onClick={onClose}>
            Close
          </button>
          {action && (
            <button class="primary" disabled={!canAct}>
              {action}
            </button>
          )}
        </footer>
      </form>
    </dialog>
  );
}
