"""For the host: what became of webhooks and notices."""

from mirosociety.game.sharing import Sharing
from mirosociety.genesis.order import whole_number
from mirosociety.notices.outbox import Delivery
from mirosociety.notices.receiver import Outcome


class Notifying(Sharing):
    def deliveries(self, most: int = 50, run: str | None = None) -> list[Delivery]:
        """The delivery log, newest first."""
        self._check_host()
        return self._herald.deliveries(whole_number("The number of lines", most, 1, 100_000), run)

    def send_test(self) -> list[tuple[str, Outcome]]:
        """Tries each receiver once, and says how it went."""
        self._check_host()
        return self._herald.test()
