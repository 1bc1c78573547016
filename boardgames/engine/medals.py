"""The medals of a solo game or a daily challenge."""

from enum import IntEnum

from boardgames.language import Text


class Medal(IntEnum):
    BRONZE = 0
    SILVER = 1
    GOLD = 2

    @property
    def title(self) -> Text:
        return (Text("Bronze medal"), Text("Silver medal"), Text("Gold medal"))[self]
