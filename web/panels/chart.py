"""The strategy chart, as the solver worked it out at build time."""

from collections.abc import Iterator

from web.app import App
from web.dom import Node, el
from web.panels.panel import RulesPanel, small
from web.solved import CHARTS


class StrategyChart(RulesPanel):
    title = "Strategy chart"

    def content(self) -> Iterator[Node]:
        chart = CHARTS[self.rules.name]
        heads = (el("th", name, scope="col") for name in ("You", *chart["up_cards"]))
        body, exceptions = el("tbody"), el("ul")
        for row in chart["rows"]:
            line = el("tr", el("th", row["hand"], scope="row"))
            for up, cell in zip(chart["up_cards"], row["cells"], strict=True):
                move, unless = cell["move"], cell["unless"]
                spoken = f"{move}, with exceptions" if unless else move
                letter = move[0].upper() + "*" * bool(unless)
                line.append(el("td", letter, class_=move, aria_label=spoken))
                if unless:
                    other = "stand" if move == "hit" else "hit"
                    cards = unless.replace(" ", "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}")
                    text = f"{row['hand']} against {up}: {move}, but {other} with {cards}."
                    exceptions.append(el("li", text))
            body.append(line)

        yield self.rules_choice()
        caption = el("caption", "Your total against the dealer's card. H is hit, S is stand.")
        yield el("table", caption, el("thead", el("tr", *heads)), body, class_="chart")
        yield small(
            "Each cell averages all the hands with that total, of any number of cards, by how "
            "often best play meets them. It is worked out for these rules, not a casino's."
        )
        yield el("h3", "* Where the exact cards change the answer")
        yield small("The likeliest such hand is given. Hint always uses your exact cards.")
        yield exceptions


def show(app: App) -> None:
    StrategyChart(app).open()
