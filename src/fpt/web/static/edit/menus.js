// What can be done with a text as a whole: choosing another, its versions, and taking it away.

import { $, button, download, element, fill, fromBase64 } from "../dom.js";
import { entry, listThings, when } from "../library.js";
import { reporting, tell } from "../notices.js";
import { ask, Problem } from "../server.js";
import { _ } from "../setup.js";
import { saveAll } from "./text.js";

const OPENING = 40;

export function titleOf({ name, text }) {
  const line = text.trimStart().slice(0, OPENING + 1).split("\n")[0];
  return name || (line.length > OPENING ? `${line.slice(0, OPENING).replace(/ \S*$/, "")}…` : line) || _("Untitled");
}

// `current` gives the text in the editor, and `request` what is sent to grade it.
export function offerMenus({ current, request, onOpen, onDeleted, onRestore }) {
  const on = (id, action) => ($(id).onclick = () => reporting("texts", () => action(current())));
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", (event) => (event.target === dialog || event.target.matches(".cross")) && dialog.close());
  }

  on("#my-texts", async () => {
    await saveAll();
    const things = await listThings($("#texts ul"), "texts", {
      about: (own) => [own.is_rewritten && _("edited")],
      onOpen: (own) => ($("#texts").close(), onOpen(own.id)),
      async onDeleted(own) {
        onDeleted(own.id);
        $("#my-texts").click();
      },
    });
    $("#no-texts").hidden = things.length > 0;
    $("#texts").showModal();
  });

  on("#show-versions", async (text) => {
    await text.save();
    const { versions, original, created } = await ask("GET", `texts/${text.id}`);
    const row = (title, about, read) => {
      const restore = async () => {
        $("#versions").close();
        onRestore(text, await read());
      };
      return entry(element("b", {}, title), about, button("restore", () => reporting("texts", restore), _("Bring it back")));
    };
    const size = (count) => _("{count} characters", { count });
    fill(
      $("#versions ul"),
      versions.toReversed().map((own) =>
        row(when(own.time), [own.opening, size(own.size)], async () => (await ask("GET", `texts/${text.id}/versions/${own.key}`)).text),
      ),
      original && row(_("The original"), [when(created), size(original.length)], () => original),
    );
    $("#versions").showModal();
  });
  on("#keep-version", async (text) => {
    $("#versions").close();
    text.change({}, text.content.text);
    $("#show-versions").click();
  });

  on("#copy", async ({ content }) => {
    await navigator.clipboard.writeText(content.text).catch(() => {
      throw new Problem(_("The browser does not allow that. Select the text, and copy it with the keyboard."));
    });
    tell("texts", _("The text is copied."));
  });
  on("#as-text", ({ content }) => download(titleOf(content), "txt", `${content.text}\n`));
  on("#show-handout", () => {
    if (!request().target) throw new Problem(_("Choose a target level first. The glossary has the words above it."));
    $("#with-pinyin").hidden = $(".paper").lang !== "zh";
    $("#handout").showModal();
  });
  for (const [kind, suffix] of [["handout", "docx"], ["cards", "txt"]]) {
    on(`#as-${kind}`, async ({ content }) => {
      $("#handout").close();
      const { file } = await ask("POST", kind, { ...request(), pinyin: $("#pinyin").value });
      download(titleOf(content), suffix, fromBase64(file));
    });
  }
  on("#as-word", async ({ content }) => {
    const { file } = await ask("POST", "word", { text: content.text });
    download(titleOf(content), "docx", fromBase64(file));
  });
}
