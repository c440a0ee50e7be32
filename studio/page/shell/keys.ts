import { useEffect, useRef } from 'preact/hooks';

const TAKES_TEXT = 'input:not([type=range], [type=checkbox]), select, [contenteditable]';

/** Keys with no modifier, which act unless the user is typing or a dialog is open. */
export function useKeys(actions: Record<string, () => unknown>) {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const action = latest.current[event.key.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (target.closest(`dialog, ${TAKES_TEXT}`)) return;
      // Space still works a control that was reached by keyboard. After a click, it is meant for the music.
      if (event.key === ' ' && target.matches(':is(button, input):not([data-clicked])')) return;
      event.preventDefault();
      if (!event.repeat || !' t'.includes(event.key)) action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** `:focus-visible` cannot tell how a button got the focus, since it begins to match at the first key. */
export function markClickedButtons() {
  addEventListener('pointerdown', ({ target }) =>
    (target as Element).closest('button')?.setAttribute('data-clicked', ''),
  );
  // A browser may press the button as Space comes up, whatever became of its going down.
  addEventListener('keyup', (event) => {
    if (event.key === ' ' && (event.target as Element).matches('[data-clicked]:not(dialog *)')) event.preventDefault();
  });
  addEventListener('focusout', ({ target }) => (target as Element).removeAttribute?.('data-clicked'));
}

/** Has the field that is being typed in put its value into the bank. */
export function commitTyping() {
  document.querySelector('[data-uncommitted]')?.dispatchEvent(new Event('change'));
}
