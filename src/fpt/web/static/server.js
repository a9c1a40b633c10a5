// Talking to fpt. Every failure becomes a Problem, whose message a person can read.

import { _, language } from "./setup.js";
import { allTabs } from "./storage.js";

const FAULT = _("Something went wrong in fpt itself. Reload the page, or restart `fpt serve`.");

export class Problem extends Error {}

export function messageOf(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return FAULT;
}

let ownKey = null;

// The address may carry a key. It is taken out, so that a copied address does not.
export async function signIn() {
  const address = new URL(location);
  const offered = address.searchParams.get("key");
  if (!offered) return;
  const answer = await send("POST", "key", undefined, undefined, offered).catch(() => null);
  ownKey = answer && (await answer.json()).key;
  if (ownKey && !allTabs.set("key", ownKey)) return;
  address.searchParams.delete("key");
  history.replaceState(null, "", address);
}

// Half of a surrogate pair is not valid JSON to the server. Its stand-in has the same length.
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

async function connected(step, signal) {
  try {
    return await step;
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof SyntaxError) throw new Problem(FAULT);
    const message = _("fpt does not answer. Start `fpt serve` again. Your work is kept.");
    throw Object.assign(new Problem(message), { isOffline: true });
  }
}

async function send(method, path, body, signal, key = allTabs.get("key") ?? ownKey) {
  const headers = { "Accept-Language": language, Authorization: `Bearer ${key}` };
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body, wellFormed);
  }
  const response = await connected(fetch(`/page/${path}`, { method, headers, body, signal }), signal);
  if (response.ok) return response;
  const refusal = await connected(response.json(), signal);
  throw Object.assign(new Problem(refusal.error), refusal, { status: response.status });
}

export async function ask(method, path, body, signal) {
  const answer = await connected((await send(method, path, body, signal)).json(), signal);
  signal?.throwIfAborted();
  return answer;
}

// For `catch`, where it is no fault that a thing does not exist.
export function unlessMissing(error) {
  if (error.status !== 404) throw error;
  return null;
}

// Slow work answers with lines of progress, and then its result. It stops if `signal` is aborted.
export async function job(path, { signal, show }, body) {
  const response = await send("POST", path, body, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value, done } = await connected(reader.read(), signal);
    signal.throwIfAborted();
    if (done) throw new Problem(FAULT);
    const lines = value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines.map((own) => JSON.parse(own))) {
      if (line.error) throw new Problem(line.error);
      if ("result" in line) return line.result;
      show(line.progress);
    }
  }
}
