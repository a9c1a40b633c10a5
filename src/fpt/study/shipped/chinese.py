"""What the Chinese priors and built-in scales are fitted on."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from fpt.methods.ordinal.method import Ordinal
from fpt.methods.ordinal.scales import anchors
from fpt.study.shipped.fitting import fitted_scale, prior_from
from fpt.study.shipped.graded import Graded, rated_passages

SCHOOLBOOKS = "schoolbooks-with-years"


def priors(corpora: Mapping[str, pd.DataFrame]) -> dict[str, Any]:
    schoolbooks = Graded.of(corpora[SCHOOLBOOKS])
    return {
        "schoolbooks": prior_from(schoolbooks),
        "whole_schoolbooks": prior_from(schoolbooks, blind=False),
        "learners": prior_from(Graded.of(anchors("hsk"))),
    }


def scales(corpora: Mapping[str, pd.DataFrame]) -> dict[str, Ordinal]:
    written = anchors("hsk")
    # Above HSK 3, model-written passages are harder than real ones, so they are left out.
    learners = pd.concat([written[written["level"] <= "3"], rated_passages("hsk", corpora)])
    return {
        "hsk": fitted_scale("hsk", Graded.of(learners)),
        "cn-grade": fitted_scale("cn-grade", Graded.of(corpora[SCHOOLBOOKS])),
    }
