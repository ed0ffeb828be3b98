"""Calls every tool of `mgtriage mcp` with the official client: client.py MGTRIAGE catalog-crash.tar.gz"""

import asyncio
import sys

from mcp import Client, StdioServerParameters
from mcp.types import TextContent

NAMESPACE = "openshift-marketplace"
POD = "installed-community-global-operators-cdlzr"
CAUSE = "owned CRD"

# For each tool, its arguments and some words of the right answer.
CALLS: dict[str, tuple[dict[str, object], str]] = {
    "diagnose": ({}, CAUSE),
    "why": ({"what": f"pod/{POD}"}, CAUSE),
    "get": ({"what": "pods", "namespace": NAMESPACE}, "CrashLoopBackOff"),
    "describe": ({"what": f"pod/{POD}"}, "CrashLoopBackOff"),
    "logs": ({"pod": POD, "namespace": NAMESPACE}, CAUSE),
    "grep": ({"pattern": "level=fatal"}, CAUSE),
    "timeline": ({"types": ["restart"]}, POD),
    "changes": ({"all": True, "types": ["update"]}, "*4e5d5e86*/cluster-scoped"),
    "rule": ({"id": "generic.crash-loop"}, "What happens"),
    "bundles": ({}, "catalog-crash"),
}


async def main(mgtriage: str, bundle: str) -> None:
    async with Client(StdioServerParameters(command=mgtriage, args=["mcp", bundle])) as client:
        tools = (await client.list_tools()).tools
        assert {tool.name for tool in tools} == set(CALLS)
        for tool in tools:
            arguments, words = CALLS[tool.name]
            assert tool.description and tool.annotations and tool.annotations.read_only_hint
            assert set(arguments) | {"bundle", "page"} <= set(tool.input_schema["properties"])
            result = await client.call_tool(tool.name, arguments)
            [content] = result.content
            assert isinstance(content, TextContent) and not result.is_error, result
            assert words in content.text, content.text


asyncio.run(main(*sys.argv[1:]))
