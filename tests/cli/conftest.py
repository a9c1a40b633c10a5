import pytest
from grading import usual_grader


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    usual_grader().save(folder)
    return folder
