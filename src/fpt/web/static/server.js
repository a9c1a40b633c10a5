// Talking to fpt. Every failure becomes a Problem, whose message a person can read.

import { _, language } from "./setup.js";

export class Problem extends Error {}

export function messageOf(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return _("Something went wrong in fpt itself. Reload the page, or restart `fpt serve`.");
}

// Half of a surrogate pair is not valid JSON to the server. Its stand-in has the same length.
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

export async function ask(method, path, body, signal) {
  const headers = { "Accept-Language": language };
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body, wellFormed);
  }
  let response, answer;
  try {
    response = await fetch(`/page/${path}`, { method, headers, body, signal });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    const message = response
      ? _("Something went wrong in fpt itself. Reload the page, or restart `fpt serve`.")
      : _("fpt does not answer. Start `fpt serve` again. Your text is still here.");
    throw Object.assign(new Problem(message), { isOffline: !response });
  }
  signal?.throwIfAborted();
  if (answer.error) throw Object.assign(new Problem(answer.error), answer);
  return answer;
}
