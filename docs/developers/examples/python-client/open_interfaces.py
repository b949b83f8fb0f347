"""A plugin for ariadne-codegen, whose models otherwise refuse a type that the server gained after they were generated.

With it, such an object is read into the interface's own model, and keeps its name in `typename__`.
"""

import ast
import re

from ariadne_codegen.plugins.base import Plugin
from graphql import is_abstract_type


class OpenInterfaces(Plugin):
    def generate_result_class(self, class_def, operation_definition, selection_set):
        for node in ast.walk(class_def):
            if isinstance(node, ast.Call):
                # A discriminator needs every name in advance. Without one, pydantic picks the model that fits best.
                node.keywords = [keyword for keyword in node.keywords if keyword.arg != "discriminator"]
            elif isinstance(node, ast.AnnAssign) and node.target.id == "typename__":
                names = re.findall(r"\w+", ast.unparse(node.annotation))
                if any(is_abstract_type(self.schema.get_type(name)) for name in names):
                    node.annotation = ast.Name("str")
        return class_def
