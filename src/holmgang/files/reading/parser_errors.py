"""The YAML and JSON parsers give nothing but English. These are the parts that we translate."""

from __future__ import annotations

from holmgang.core.messages import Message

JSON: dict[str, str] = {
    message: message
    for message in (
        Message("expecting value"),
        Message("expecting ',' delimiter"),
        Message("expecting ':' delimiter"),
        Message("expecting property name enclosed in double quotes"),
        Message("unterminated string"),
        Message("invalid control character"),
        Message("invalid \\escape"),
        Message("invalid \\uxxxx escape"),
        Message("extra data"),
    )
}
# A translation says what the mistake comes to, and leaves the jargon out. The first that fits.
YAML = (
    "while parsing a flow sequence{jargon}",
    "while parsing a flow mapping{jargon}",
    "while parsing a flow node{jargon}",
    "while parsing a block{jargon}",
    "while scanning a quoted scalar{jargon}",
    "while scanning a double-quoted scalar{jargon}",
    "while scanning a simple key{jargon}",
    "while scanning a block scalar{jargon}",
    "while scanning {jargon}",
    "sequence entries are not allowed{jargon}",
    "mapping keys are not allowed{jargon}",
    "expected '<document start>'{jargon}",
)


def yaml_cause(context: str | None, problem: str | None) -> str:
    said = ", ".join(part for part in (context, problem) if part)
    if said.startswith("mapping values are not allowed"):
        return Message(
            "mapping values are not allowed{jargon};"
            " check the indentation, and put text that holds ': ' in quotes",
            jargon=said.removeprefix("mapping values are not allowed"),
        )
    for template in YAML:
        if said.startswith(opening := template.removesuffix("{jargon}")):
            return Message(template, jargon=said.removeprefix(opening))
    return said
