from fpt.files import write_text
from scripts.manual.pages import PAGES, renewed

for page in PAGES:
    write_text(page, renewed(page))
