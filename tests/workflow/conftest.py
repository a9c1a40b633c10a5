from workflow_fixtures import publisher, quick, study  # noqa: F401
