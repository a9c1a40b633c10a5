import math

import numpy as np
from examples import fitted, sample

from fpt.methods.scaling import Scaler


def test_counts_are_logged_constants_are_zero_and_outliers_are_clipped():
    # A count, a ratio, and a constant that floating point cannot average exactly.
    scaler = Scaler.fit(np.array([[0, 0.5, 0.1], [3, 1.5, 0.1], [15, 2.5, 0.1]]), clip=3)
    # log1p gives 0, ln 4 and 2 ln 4: evenly spaced, like the ratio.
    step = math.sqrt(3 / 2)
    found = scaler.transform(np.array([[15, 0.5, 0.1], [63, 1e9, 7]]))
    np.testing.assert_allclose(found, [[step, -step, 0], [2 * step, 3, 0]], rtol=1e-6)


def test_statistics_come_from_train_and_unlabelled_texts_only():
    seen = np.concatenate([sample(0, 3).features, sample(5, 8).features])
    np.testing.assert_allclose(fitted("fpt").scaler.mean, seen.mean(axis=0))
