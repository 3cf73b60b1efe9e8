"""The JSON Schema of scenario files, with the names that only the rules know."""

from typing import Any

from simcall.rules.clients import OPTIONS, PROFILES, SERVER_OPTIONS
from simcall.rules.hops import VENDORS
from simcall.scenario.model import Scenario


def json_schema() -> dict[str, Any]:
    schema = Scenario.model_json_schema()
    kinds = schema["$defs"]
    for kind in (schema, *kinds.values()):
        for field in kind.get("properties", {}).values():
            if type(field.get("default")) is int and field.get("type") != "integer":
                del field["default"]  # a duration, which the model keeps in milliseconds
    server = kinds["Server"]["properties"]
    del server["<options>"]
    server |= {option: {} for option in SERVER_OPTIONS}
    server["type"]["anyOf"][0]["enum"].append("streamable-http")
    kinds["Client"]["properties"]["profile"]["enum"] = list(PROFILES)
    kinds["Client"]["properties"]["options"]["properties"] = {option: {} for option in OPTIONS}
    kinds["Hop"]["properties"]["hop"]["examples"] = list(VENDORS)
    schema["properties"] |= {
        "project": {"type": "string"},
        "sweep": {"type": "object", "additionalProperties": {"type": ["array", "object"]}},
    }
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | schema | {"patternProperties": {"^x-": {}}}
