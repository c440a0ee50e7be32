import { signal } from '@preact/signals';

import { messageOf } from '../shared/errors.ts';

const MAX_NOTICES = 3;

/** What has gone wrong lately. Each stays until it is dismissed. */
export const notices = signal<string[]>([]);

export function dismiss(notice: string) {
  notices.value = notices.peek().filter((each) => each !== notice);
}

export function report(error: unknown) {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  const notice = messageOf(error);
  notices.value = [...notices.peek().filter((each) => each !== notice), notice].slice(-MAX_NOTICES);
}
