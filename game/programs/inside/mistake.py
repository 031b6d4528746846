"""The exception that a command raises. A program may catch it, as it may any other."""

from ..diagnosis.catalogue import problem


class Mistake(Exception):
    def __init__(self, key: str, **facts: object) -> None:
        """`key` names an entry in the catalogue, and `facts` fill in its words."""
        super().__init__(key)
        self.key, self.facts = key, {name: str(value) for name, value in facts.items()}

    def __str__(self) -> str:
        return problem(self.key, [], **self.facts).text
