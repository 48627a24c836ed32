"""Holds a reply against docs/openapi.json, more strictly than a client would: an undocumented member fails too."""

import functools
import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator

DOCUMENT = json.loads((Path(__file__).parents[2] / "docs/openapi.json").read_text())
OPERATIONS = [(method.upper(), path, operation)
              for path, methods in DOCUMENT["paths"].items() for method, operation in methods.items()]


def strict(node):
    if isinstance(node, list):
        return [strict(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return strict(functools.reduce(dict.get, node["$ref"].split("/")[1:], DOCUMENT))
    copy = {key: strict(value) for key, value in node.items()}
    return {"additionalProperties": False, **copy} if "properties" in node else copy


@functools.cache
def responses(method, route):
    return strict(DOCUMENT["paths"][route][method.lower()]["responses"])


def route_of(method, path):
    pattern = re.sub(r"[0-9a-f]{8}-[0-9a-f-]{27}", "{id}", path.split("?")[0])
    return pattern if method.lower() in DOCUMENT["paths"].get(pattern, {}) else None


def check_reply(method, path, reply):
    route = route_of(method, path)
    if not route:
        assert reply.status in (404, 405), f"{method} {path} is served but not documented"
        return
    documented = responses(method, route)
    response = documented.get(str(reply.status), {})
    if reply.status >= 400:
        if reply.body["code"] not in response.get("x-codes", []):
            response = documented["default"]
        assert reply.body["code"] in response["x-codes"], f"{method} {route}: undocumented {reply.body}"
        assert reply.body["status"] == reply.status
        assert ("Retry-After" in reply.headers) == (reply.status in (429, 503))
    assert response, f"{method} {route}: undocumented status {reply.status}"
    if "content" not in response:
        assert reply.body == b""
        return
    schema = response["content"][reply.headers.get_content_type()]["schema"]
    if not isinstance(reply.body, bytes):
        Draft202012Validator(schema).validate(reply.body)
