"""Reads a GraphQL document once: parses it, holds it to the limits, and validates it."""

from collections import Counter
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached
from django.utils.functional import cached_property
from graphql import (
    SKIP,
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLField,
    GraphQLNamedType,
    GraphQLSchema,
    GraphQLSyntaxError,
    InlineFragmentNode,
    IntValueNode,
    Node,
    OperationDefinitionNode,
    OperationType,
    SelectionSetNode,
    VariableDefinitionNode,
    VariableNode,
    Visitor,
    VisitorAction,
    get_named_type,
    get_nullable_type,
    is_composite_type,
    is_list_type,
    is_object_type,
    parse,
    specified_rules,
    visit,
)
from strawberry.schema.schema import validate_document

from games.core.limits import PAGE_SIZE
from games.core.paging import DEFAULT_PAGE
from games.core.refusals import ErrorCode, Refusal

MOST_CHARACTERS = 200_000
MOST_TOKENS = 30_000
MOST_DEPTH = 20
MOST_ALIASES = 30
MOST_COST = 200_000

LOOKUP_COST = 1000
"""Of a root field, or one with arguments: these are the ones that read the database or reckon odds."""
SCHEMA_COST = 70_000
LIST_FACTOR = 5
_MOST_SELECTIONS = 50_000

IS_LINK = "link"
"""In a field's metadata, it says that the field resolves in a seat's view: see links.py."""


class QueryCode(ErrorCode):
    DOCUMENT_TOO_LONG = "A GraphQL document may have at most {limit} {things}."
    TOO_DEEP = "This is nested more than {limit} levels deep."
    TOO_MANY_ALIASES = "The field {name} has more than {limit} aliases."
    TOO_COSTLY = "This operation would cost more than {limit}. Ask for smaller pages, or fewer things at once."
    UNKNOWN_ENTITY_TYPE = "This server has no type of entity called “{name}”."


class Invalid(Exception):
    """The request is not valid GraphQL for this schema."""

    def __init__(self, *errors: GraphQLError) -> None:
        self.errors = errors


@dataclass(frozen=True, eq=False)
class Document:
    tree: DocumentNode
    length: int
    costs: dict[str | None, int]
    """By the operation's name."""
    linked: frozenset[str | None]
    """The names of the operations that select a link."""

    def has_links(self, operation_name: str | None) -> bool:
        """With no name, the document has only one operation."""
        return bool(self.linked) if operation_name is None else operation_name in self.linked

    @cached_property
    def shaping_variables(self) -> list[str]:
        """All but those that only say which table to follow, as arguments of a subscription itself."""
        subscriptions = (
            node
            for node in self.tree.definitions
            if isinstance(node, OperationDefinitionNode) and node.operation is OperationType.SUBSCRIPTION
        )
        roots = (root for node in subscriptions for root in node.selection_set.selections)
        following = {id(given) for root in roots if isinstance(root, FieldNode) for given in root.arguments or ()}
        names = set()

        class Finder(Visitor):
            def enter(self, node: Node, *_: object) -> VisitorAction:
                if isinstance(node, VariableNode):
                    names.add(node.name.value)
                return SKIP if id(node) in following or isinstance(node, VariableDefinitionNode) else None

        visit(self.tree, Finder())
        return sorted(names)


@cached(LRUCache(10 * MOST_CHARACTERS, getsizeof=lambda document: document.length + 500), lock=Lock())
def read_document(schema: GraphQLSchema, text: str) -> Document:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(QueryCode.DOCUMENT_TOO_LONG, limit=MOST_CHARACTERS, things="characters of text")
    try:
        tree = parse(text, max_tokens=MOST_TOKENS)
        # Measured first, so that validation never walks a document that unfolds without end.
        measure = _Measure(schema, tree)
        costs = measure.operations()
        errors = validate_document(schema, tree, specified_rules)
    except RecursionError:
        raise Refusal(QueryCode.TOO_DEEP, limit=MOST_DEPTH) from None
    except GraphQLSyntaxError as error:
        # The parser tells these apart from other syntax errors by their words alone.
        if f"more than {MOST_TOKENS} tokens" in error.message:
            raise Refusal(QueryCode.DOCUMENT_TOO_LONG, limit=MOST_TOKENS, things="tokens") from None
        if "too deep" in error.message:
            raise Refusal(QueryCode.TOO_DEEP, limit=MOST_DEPTH) from None
        raise Invalid(error) from None
    if errors:
        raise Invalid(*errors)
    return Document(tree, len(text), costs, frozenset(measure.linked))


class _Measure:
    """Walks each operation with its fragments unfolded. What the schema lacks is left for validation to name."""

    def __init__(self, schema: GraphQLSchema, tree: DocumentNode) -> None:
        self.schema, self.tree = schema, tree
        self.fragments = {d.name.value: d for d in tree.definitions if isinstance(d, FragmentDefinitionNode)}
        self.unfolding: set[str] = set()
        self.aliases: Counter[tuple[str, str]] = Counter()
        self.selections = 0
        self.operation: str | None = None
        self.linked: set[str | None] = set()

    def operations(self) -> dict[str | None, int]:
        costs = {}
        for node in self.tree.definitions:
            if isinstance(node, OperationDefinitionNode):
                self.aliases.clear()
                self.operation = node.name.value if node.name else None
                cost = self._cost(node.selection_set, self.schema.get_root_type(node.operation), depth=1)
                if cost > MOST_COST:
                    raise Refusal(QueryCode.TOO_COSTLY, limit=MOST_COST)
                costs[self.operation] = cost
        return costs

    def _cost(self, selections: SelectionSetNode, parent: GraphQLNamedType | None, depth: int) -> int:
        """An object has one type, so of the branches for different types only the dearest counts."""
        if depth > MOST_DEPTH:
            raise Refusal(QueryCode.TOO_DEEP, limit=MOST_DEPTH)
        branches: Counter[GraphQLNamedType | None] = Counter()
        self._add(selections, parent, depth, branches)
        return branches.pop(None, 0) + max(branches.values(), default=0)

    def _add(
        self,
        selections: SelectionSetNode,
        parent: GraphQLNamedType | None,
        depth: int,
        branches: Counter[GraphQLNamedType | None],
    ) -> None:
        for node in selections.selections:
            self.selections += 1
            if self.selections > _MOST_SELECTIONS:
                raise Refusal(QueryCode.TOO_COSTLY, limit=MOST_COST)
            if isinstance(node, FieldNode):
                branches[parent if is_object_type(parent) else None] += self._field(node, parent, depth)
            elif isinstance(node, InlineFragmentNode):
                on = self.schema.get_type(node.type_condition.name.value) if node.type_condition else parent
                self._add(node.selection_set, on, depth, branches)
            elif isinstance(node, FragmentSpreadNode):
                name = node.name.value
                if name in self.fragments and name not in self.unfolding:
                    self.unfolding.add(name)
                    on = self.schema.get_type(self.fragments[name].type_condition.name.value)
                    self._add(self.fragments[name].selection_set, on, depth, branches)
                    self.unfolding.remove(name)

    def _field(self, node: FieldNode, parent: GraphQLNamedType | None, depth: int) -> int:
        name, owner = node.name.value, parent.name if parent else ""
        if node.alias:
            self.aliases[owner, name] += 1
            if self.aliases[owner, name] > MOST_ALIASES:
                raise Refusal(QueryCode.TOO_MANY_ALIASES, name=name[:80], limit=MOST_ALIASES)
        field = self.schema.get_field(parent, name) if is_composite_type(parent) else None
        inner = get_named_type(field.type) if field else None
        within = self._cost(node.selection_set, inner, depth + 1) if node.selection_set else 0
        if field is None:
            return 1 + within
        if is_link(field):
            self.linked.add(self.operation)
        looks_up = depth == 1 or (bool(field.args) and not owner.startswith("__"))
        own = SCHEMA_COST if name == "__schema" else LOOKUP_COST if looks_up else 1
        return own + within * _times(node, field, owner)


def is_link(field: GraphQLField) -> bool:
    declared = field.extensions.get("strawberry-definition")
    return declared is not None and IS_LINK in declared.metadata


def _times(node: FieldNode, field: GraphQLField, owner: str) -> int:
    if "first" in field.args:
        asked = [argument.value for argument in node.arguments or () if argument.name.value in ("first", "last")]
        sizes = (int(size.value[:9]) if isinstance(size, IntValueNode) else PAGE_SIZE for size in asked)
        return min(max(*sizes, 1), PAGE_SIZE) if asked else DEFAULT_PAGE
    return LIST_FACTOR if is_list_type(get_nullable_type(field.type)) and not owner.endswith("Connection") else 1
