"""What would make a score on a labelled corpus misleading."""

from fpt.audit.checks import audit, audit_corpus
from fpt.audit.findings import Finding, render

__all__ = ["Finding", "audit", "audit_corpus", "render"]
