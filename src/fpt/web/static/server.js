// Talking to fpt. Every failure becomes a Problem, whose message a person can read.

import { language, say } from "./setup.js";

export class Problem extends Error {}

export function messageOf(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return say("fault");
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
    throw Object.assign(new Problem(say(response ? "fault" : "offline")), { isOffline: !response });
  }
  signal?.throwIfAborted();
  if (answer.error) throw Object.assign(new Problem(answer.error), answer);
  return answer;
}
