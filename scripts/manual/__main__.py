from scripts.manual.pages import PAGES, renewed

from fpt.files import write_text

for page in PAGES:
    write_text(page, renewed(page))
