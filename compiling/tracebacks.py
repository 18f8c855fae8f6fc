"""Keeps a compiled function's lines in tracebacks, at little cost to its speed.

mypyc writes a call that adds the line at every place where an error can arise. That is enough code
to keep the C compiler from inlining. Here each place only notes its line, and the call is made once
as the function returns.
"""

import re
from pathlib import Path

FUNCTION = re.compile(r"^([^\n]* \**CPyDef_\w+\([^\n]*\{\n)(.*?^\}\n)", re.M | re.S)
ADDS_LINE = re.compile(r'CPy_AddTraceback\(("[^"]*", "[^"]*"), (\d+), (\w+)\);')
WRONG_TYPE = re.compile(r'CPy_TypeErrorTraceback\(("[^"]*", "[^"]*", \d+, \w+), (.*)\);')


def rewritten(function: re.Match[str]) -> str:
    head, body = function.groups()
    body = WRONG_TYPE.sub(r"CPy_TypeError(\2); CPy_AddTraceback(\1);", body)
    places = {(name, scope) for name, _, scope in ADDS_LINE.findall(body)}
    # One that catches errors needs the line before it returns.
    if len(places) != 1 or "CPy_CatchError" in body:
        return function[0]
    [(name, scope)] = places
    body = ADDS_LINE.sub(r"error_line = \2;", body)
    add = f"if (error_line) CPy_AddTraceback({name}, error_line, {scope});"
    body = re.sub(r"^ +return .*;$", lambda found: f"{{ {add}{found[0]} }}", body, flags=re.M)
    return f"{head}    int error_line = 0;\n{body}"


def add_lines_on_return(source: Path) -> None:
    source.write_text(FUNCTION.sub(rewritten, source.read_text("utf-8")), "utf-8")
