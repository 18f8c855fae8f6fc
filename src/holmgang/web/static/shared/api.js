import { lang, t } from "./words.js";

/** `kind` is the server's (input, stale, save, missing, forbidden, too large, fault) or offline. */
export class Refusal extends Error {
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

export function inLanguage(path) {
  return `${path}${path.includes("?") ? "&" : "?"}lang=${lang}`;
}

export async function ask(method, path, body) {
  const raw = body instanceof Blob;
  let answer;
  try {
    answer = await fetch(inLanguage(path), {
      method,
      headers: body === undefined || raw ? {} : { "content-type": "application/json" },
      body: raw ? body : JSON.stringify(body),
    });
  } catch {
    throw new Refusal(t("The server does not answer."), "offline");
  }
  const data = answer.status === 204 ? null : await answer.json();
  if (!answer.ok) throw new Refusal(data.error, data.kind);
  return data;
}
