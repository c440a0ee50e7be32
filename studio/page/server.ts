// Requests to the studio's server. Every address is relative, and so carries the page's token.

export class ServerError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const addressOf = (route: string, parameters: Record<string, string> = {}) =>
  new URL(`api/${route}?${new URLSearchParams(parameters)}`, document.baseURI).href;

export async function request(address: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(address, options).catch(() => {
    options?.signal?.throwIfAborted();
    throw new ServerError(0, 'The studio’s server does not answer. Is `segue studio` still running?');
  });
  if (!response.ok) throw new ServerError(response.status, await response.text());
  return response;
}

export async function send<Answer>(method: string, address: string, body: unknown, signal?: AbortSignal) {
  const response = await request(address, { method, body: JSON.stringify(body), signal });
  return (await response.json()) as Answer;
}

/** For an answer that has a value on each line, as they arrive. */
export async function* sendForLines<Line>(address: string, body: unknown, signal: AbortSignal) {
  const response = await request(address, { method: 'POST', body: JSON.stringify(body), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = '', piece; (piece = (await reader?.read())?.value) !== undefined;) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line) as Line;
  }
}
