"""Where a preset's results lie. Any name here may also be a Snakemake wildcard."""

from dataclasses import dataclass
from pathlib import Path

# What belongs to one machine, and is never versioned.
LOCAL = Path(".snakemake", "fpt")
LOCKS = LOCAL / "locks"
EXCERPTS = "-excerpts"
PARTITION = "partition"  # The split that shots are drawn from.


def excerpts_of(corpus: str) -> str:
    """The name of the corpus that holds this one's excerpts of equal length."""
    return corpus + EXCERPTS


def corpus_marker(corpus: str) -> Path:
    """Says that a public corpus is in place."""
    return LOCAL / "corpora" / f"{corpus}.txt"


@dataclass(frozen=True)
class Results:
    root: Path

    @classmethod
    def of(cls, preset: str) -> "Results":
        return cls(Path("results", preset))

    @property
    def downloads(self) -> Path:
        return self.root / "downloads"

    def marker(self, download: str) -> Path:
        return self.downloads / f"{download}.txt"

    def corpus(self, corpus: str) -> Path:
        return self.root / "corpora" / f"{corpus}.parquet"

    def source_record(self, corpus: str) -> Path:
        """Says with which settings the corpus's table was read."""
        return self.corpus(corpus).with_suffix(".json")

    def features(self, corpus: str, feature_set: str) -> Path:
        return self.root / "features" / feature_set / f"{corpus}.parquet"

    def pretrained(self, name: str) -> Path:
        return self.root / "pretrained" / name

    def signal(self, corpus: str, signal: str) -> Path:
        return self.root / "signals" / signal / f"{corpus}.parquet"

    def audit(self, corpus: str) -> Path:
        return self.root / "audits" / f"{corpus}.md"

    def findings(self, corpus: str) -> Path:
        return self.audit(corpus).with_suffix(".json")

    def shared_texts(self, source: str, target: str) -> Path:
        return self.root / "splits" / source / f"shared-with-{target}.parquet"

    def split(self, corpus: str, split: str) -> Path:
        return self.root / "splits" / corpus / f"{split}.parquet"

    @property
    def runs(self) -> Path:
        return self.root / "runs"

    @property
    def manifests(self) -> Path:
        return self.runs / "manifests"

    def manifest(self, job: str) -> Path:
        return self.manifests / f"{job}.json"

    @property
    def scores(self) -> Path:
        return self.root / "scores.parquet"

    @property
    def predictions(self) -> Path:
        return self.root / "predictions.parquet"

    def checkpoints(self, key: str) -> Path:
        """Of a run that has not finished."""
        return self.root / "checkpoints" / key

    @property
    def tables(self) -> Path:
        return self.root / "tables"

    @property
    def figures(self) -> Path:
        return self.root / "figures"

    @property
    def report(self) -> Path:
        return self.root / "report.html"

    @property
    def benchmarks(self) -> Path:
        return self.root / "benchmarks"

    def benchmark(self, rule: str, job: str = "job") -> Path:
        """Snakemake's record of a job's time and memory."""
        return self.benchmarks / rule / f"{job}.tsv"
