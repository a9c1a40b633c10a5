"""spaCy's trained pipelines, from conda-forge because pip cannot install them by name."""

import asyncio
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from fpt.downloads.archives import CONDA_CHANNEL, Archive, fetch, mirror
from fpt.errors import FptError
from fpt.files import file_digest


@dataclass(frozen=True)
class Pipeline:
    package: str
    version: str
    sha256: str
    variable: str  # The environment variable that can name a folder to use instead.

    @property
    def name(self) -> str:
        return f"{self.package}-{self.version}"

    def identity(self) -> str:
        """Tells pipelines apart, without downloading or loading any."""
        named = self._named_folder()
        return file_digest(named / "meta.json") if named else self.name

    def folder(self) -> Path:
        """What to give `spacy.load`: the user's folder, an installed copy, or our download."""
        return (
            self._named_folder()
            or self._installed_folder()
            or fetch(Archive(self.name, self.sha256, self._find_url, self._unpack, CONDA_CHANNEL))
        )

    def _named_folder(self) -> Path | None:
        if not (value := os.environ.get(self.variable)):
            return None
        folder = Path(value).expanduser().absolute()
        if not all((folder / name).is_file() for name in ("config.cfg", "meta.json")):
            raise FptError(
                "{variable} names {folder}, which is not a spaCy pipeline. Name the folder that "
                "holds config.cfg and meta.json, or unset it.",
                variable=self.variable,
                folder=folder,
            )
        return folder

    def _installed_folder(self) -> Path | None:
        for installed in metadata.distributions(name=self.package):
            if installed.version == self.version:
                return Path(str(installed.locate_file(f"{self.package}/{self.name}")))
        return None

    def _find_url(self) -> str:
        from rattler import Gateway
        from rattler.exceptions import GatewayError, InvalidChannelError

        wanted = f"spacy-model-{self.package} =={self.version}"
        channel = mirror(CONDA_CHANNEL) or "conda-forge"
        # A thread of its own, because a notebook's thread already runs an event loop.
        with tempfile.TemporaryDirectory() as index, ThreadPoolExecutor(1) as thread:
            gateway = Gateway(cache_dir=Path(index))
            try:
                query = gateway.query([channel], ["noarch"], [wanted], recursive=False)
                found = thread.submit(asyncio.run, query).result()
            except (GatewayError, InvalidChannelError) as error:
                raise ConnectionError(wanted) from error
        for records in found:
            for record in records:
                if record.sha256 == bytes.fromhex(self.sha256):
                    return str(record.url)
        raise FptError(
            "The conda channel lists no {name} with the expected SHA-256. Install that pipeline, "
            "or set {variable} to its folder.",
            name=self.name,
            variable=self.variable,
        )

    def _unpack(self, download: Path, folder: Path) -> None:
        from rattler.package_streaming import extract

        contents = download.parent / "contents"
        extract(download, contents)
        shutil.move(contents / "site-packages" / self.package / self.name, folder)


ENGLISH_PIPELINE = Pipeline(
    package="en_core_web_sm",
    version="3.8.0",
    sha256="27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
    variable="FPT_SPACY_EN",
)
