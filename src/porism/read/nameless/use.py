"""What the meaning of a noun or a verb is handed: its roles, and the words round it."""

from __future__ import annotations

from collections.abc import Callable

from porism.read.meaning.lexicon import ANY, Kinds
from porism.read.nameless.syntax import NOUNS, VERBS, Act, Groups, Phrase, Thing, flat
from porism.read.nameless.world import World


class Use:
    """One use of a noun or a verb. Its meaning must take up every role and word, or the reading is rejected."""

    def __init__(self, world: World, node: Phrase | Act, want: Kinds = ANY, subject: Groups | None = None) -> None:
        self.world, self.want = world, want
        self.phrase = node if isinstance(node, Phrase) else Phrase("", ANY)
        self.act = node if isinstance(node, Act) else Act("")
        self.sorts = (NOUNS if isinstance(node, Phrase) else VERBS)[node.word].roles
        self.roles = dict(node.roles)
        self.words = list(self.phrase.adjectives + self.act.adverbs)
        self.acts = list(self.phrase.acts)
        self.values: dict[str, Groups] = {} if subject is None else {"subject": subject}
        self.build: Callable[[Thing], Thing] | None = None  # from what a part was chosen by, to the part
        self.finish: Callable[[Thing], Thing] = lambda thing: thing  # draws a part once it is chosen

    def has(self, role: str) -> bool:
        return role in self.roles or role in self.values

    def groups(self, role: str = "subject") -> Groups:
        if role in self.roles:
            phrase = self.roles.pop(role)
            if self.act.word and phrase.word == "it" and not phrase.determiner:
                phrase = phrase._replace(determiner="object")
            self.values[role] = self.world.denote(self.world, phrase, self.sorts[role])
        return self.world.real(self.values.get(role, []))

    def things(self, role: str = "subject") -> list[Thing]:
        return flat(self.groups(role))

    def take(self, *words: str) -> str:
        found = next((word for word in self.words if word in words), "")
        if found:
            self.words.remove(found)
        return found

    @property
    def count(self) -> int:
        """How many new things are meant; 0 if the phrase is plural and does not say."""
        return self.phrase.number or len(self.phrase.names) or (0 if self.phrase.plural else 1)
