"""Scripts that the tests run in the page, in any browser."""

DROP = """(zone, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of Object.entries(files)) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  }
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

_RANGES = """names.flatMap((name) => [...CSS.highlights.get(name)]).map((own) => {
  const range = new Range();
  range.setStart(own.startContainer, own.startOffset);
  range.setEnd(own.endContainer, own.endOffset);
  return range;
}).sort((a, b) => a.compareBoundaryPoints(Range.START_TO_START, b))"""

MARKED = f"(names) => {_RANGES}.map(String)"

# Measured from the top of the page.
BOXES = f"""(names) => {_RANGES}.flatMap((range) => [...range.getClientRects()].map((box) => ({{
  text: String(range), left: box.left, right: box.right,
  top: box.top + scrollY, bottom: box.bottom + scrollY,
}})))"""
