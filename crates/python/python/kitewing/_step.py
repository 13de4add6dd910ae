"""One deduction."""

from __future__ import annotations

from functools import cached_property
from html import escape
from itertools import islice
from typing import Any, cast

from ._data import Candidate, Data
from ._position import Position, figure
from ._requests import Level
from ._shapes import Opening, Proof, View, Words


class Step(Data):
    """One deduction, with the position in which it is made."""

    technique: str
    variant: str | None
    title: str
    level: Level
    cost: int | None
    """What it takes to see and to follow. A step pickled before 0.1.2 has none."""
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    notation: str
    explanation: str
    words: Words
    view: View
    proof: Proof
    easier: Step | None
    """Under the option `easier`, an easier step that reaches one of these conclusions."""
    opens: Opening | None
    """What the step achieves. Only `hint` and `steps` give it."""

    def _identity(self) -> dict[str, Any]:
        # A step is the same whether a hint or a path gave it.
        return {name: value for name, value in self._fields.items() if name != "opens"}

    @property
    def before(self) -> Position:
        """The position in which the step is taken."""
        return cast(Position, self._about)

    @cached_property
    def after(self) -> Position:
        """The position that the step leaves."""
        kinds = (("eliminations", "<>"), ("placements", "="))
        claims = (
            f"{it['cell']}{sign}{it['digit']}" for kind, sign in kinds for it in self._fields[kind]
        )
        return self.before.apply(*claims)

    def svg(self, *, candidates: bool | None = None) -> str:
        """The step drawn on its position, as an SVG document.

        The unmarked candidates are shown by default, except under a single that needs none.
        """
        view = self._fields["view"]
        return self.before._draw(view=view, title=str(self), candidates=candidates)["svg"]

    def text(self, *, candidates: bool | None = None) -> str:
        """The step drawn on its position, as lines of text."""
        return self.before._draw(view=self._fields["view"], candidates=candidates)["text"]

    def _repr_html_(self) -> str:
        return (
            '<div style="display:flex;flex-wrap:wrap;gap:1.5em;align-items:flex-start">'
            f"{figure(self.svg())}"
            '<div style="flex:1;min-width:18em;max-width:40em">'
            f"<p><b>{escape(self.title)}</b></p><p><code>{escape(self.notation)}</code></p>"
            f'<p style="white-space:pre-wrap">{escape(self.explanation)}</p></div></div>'
        )

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return f"{self.title}: {self.notation}"

    def __repr__(self) -> str:
        return f"<Step {self}>"


def steps_html(summary: str, steps: tuple[Step, ...]) -> str:
    """Steps for a notebook. The first that are not singles unfold to their pictures."""
    most_pictures = 25  # Each is some 35 kB of the notebook's file.
    advanced = (index for index, step in enumerate(steps) if step.level != "easy")
    pictured = set(islice(advanced, most_pictures))

    def item(index: int, step: Step) -> str:
        line = escape(str(step))
        if index not in pictured:
            return f"<li>{line}</li>"
        return f"<li><details><summary><b>{line}</b></summary>{step._repr_html_()}</details></li>"

    items = "".join(item(index, step) for index, step in enumerate(steps))
    return f"<p>{escape(summary)}</p><ol>{items}</ol>"
