"""What would make a score on a corpus misleading."""

from fpt.audit.checks import audit, audit_corpus
from fpt.audit.findings import Finding, render
from fpt.audit.unlabelled import audit_unlabelled

__all__ = ["Finding", "audit", "audit_corpus", "audit_unlabelled", "render"]
