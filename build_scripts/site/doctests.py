"""A griffe extension: the examples in docstrings become code blocks on the API pages."""

import re
from typing import Any

import griffe


class FenceExamples(griffe.Extension):
    def on_instance(self, *, obj: griffe.Object, **kwargs: Any) -> None:
        if obj.docstring:
            example = r"^>>> .*(?:\n.+)*"
            fenced = r"```pycon\n\g<0>\n```"
            obj.docstring.value = re.sub(example, fenced, obj.docstring.value, flags=re.MULTILINE)
