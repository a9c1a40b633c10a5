"""Version 1 of the Parquet tables, which pandas wrote through pyarrow."""

import json
from typing import Any

from arro3.core import Table, dictionary_dictionary


def pandas_types(table: Table) -> dict[str, Any]:
    """Each column's type, as version 2 records it."""
    described = json.loads(table.schema.metadata_str.get("pandas", "{}")).get("columns", [])
    return {
        column["name"]: _levels(table, column["name"])
        if column["pandas_type"] == "categorical"
        else column["numpy_type"]
        for column in described
    }


def _levels(table: Table, name: str) -> list[Any]:
    """pyarrow stored all of them, in their order, as the column's dictionary."""
    return list(dictionary_dictionary(table[name].chunk(0)).to_pylist())
