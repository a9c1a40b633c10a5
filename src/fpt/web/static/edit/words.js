// The class's own words: those that it knows, and its course's levels. fpt keeps them.

import { $, button, fillSome, setText } from "../dom.js";
import { acceptChosen, formOf, problemWith } from "../files.js";
import { reporting } from "../notices.js";
import { ask, job, messageOf, Problem } from "../server.js";
import { _ } from "../setup.js";

const AT_ONCE = 100;

// `scale` gives the name of the editor's scale. Returns a function that adds a known word.
export function offerOwnWords(scale, onChange) {
  const dialog = $("#own-words");

  function show({ known, course, course_size: count }) {
    const remove = (word) => Object.assign(button("", () => change({ remove: [word] }), `${word} ×`), { ariaLabel: _("Remove {word}", { word }) });
    fillSome($("#known-words"), known, AT_ONCE, remove);
    $("#clear-known").hidden = !known.length;
    $("#clear-course").hidden = !count;
    setText($("#course"), count ? _("{name}: {count} words", { name: course, count }) : "");
  }

  // The dialog lies over the page's notices, so it shows its own.
  async function changing(work) {
    setText($("#words-status"), _("Working") + "…");
    try {
      show(await work());
      setText($("#words-status"), "");
      onChange();
    } catch (error) {
      setText($("#words-status"), messageOf(error));
    }
  }
  const send = (changes) => ask("POST", "words", { scale: scale(), ...changes });
  const change = (changes) => changing(() => send(changes));

  for (const kind of ["known", "course"]) {
    acceptChosen($(`#open-${kind}`), $(`#${kind}-file`), (taken) =>
      changing(async () => {
        const files = await taken;
        if (problemWith(files[0])) throw new Problem(problemWith(files[0]));
        const form = formOf(files);
        form.append("scale", scale());
        return job(`words/${kind}`, { signal: new AbortController().signal, show() {} }, form);
      }),
    );
  }
  $("#clear-known").onclick = () => confirm(_("Remove all the known words? This cannot be undone.")) && change({ clear: "known" });
  $("#clear-course").onclick = () => change({ clear: "course" });
  $("#add-known").onsubmit = (event) => {
    event.preventDefault();
    const input = $("input", event.target);
    change({ add: input.value.split(/[,;，；、]/) });
    input.value = "";
  };
  $("#my-words").onclick = () =>
    reporting("words", async () => {
      show(await send({}));
      setText($("#words-status"), "");
      dialog.showModal();
    });
  return (word) => reporting("words", async () => (await send({ add: [word] }), onChange()));
}
