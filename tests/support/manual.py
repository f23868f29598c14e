"""Finds the code in the README and the manual."""

import re

from markdown_it import MarkdownIt

from tests.support.projects import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHELLS = ("sh", "bash", "shell")


def fences(page):
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    return [(token.info.strip(), token.content) for token in tokens if token.type == "fence"]


def code_in(page, *languages):
    return [code for language, code in fences(page) if language in languages]


def commands_in(block):
    """A shell block's lines, with `a && b` as two, so that each can be run or left out."""
    lines = re.split(r"\n| && ", block.replace("\\\n", " "))
    return [re.sub(r"\s+# .*", "", line) for line in lines if line and not line.startswith("#")]
