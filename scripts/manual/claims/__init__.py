"""Each claim of the two papers, with their figure, ours and the verdict."""

from scripts.manual.claims.hybrids import in_domain_rows, transfer_rows
from scripts.manual.claims.prompts import fpt_rows
from scripts.manual.markdown import table


def claims() -> str:
    rows = [*fpt_rows(), *in_domain_rows(), *transfer_rows()]
    return table(["Claim", "Our encoder", "The paper's lead", "Our lead", "Verdict"], rows)


BLOCKS = {"claims": claims}
