"""The one door to the engine: the page and the command line call this and nothing deeper."""

from mirosociety.engine.metrics import METRICS
from mirosociety.exports import FORMATS
from mirosociety.game.bringing import Bringing
from mirosociety.game.directing import SHOCKS, Directing
from mirosociety.game.documents import Documents
from mirosociety.game.forking import Forking
from mirosociety.game.lending import Lending
from mirosociety.game.notifying import Notifying
from mirosociety.game.online import Browsing
from mirosociety.game.relaying import Relaying
from mirosociety.game.reporting import Reporting
from mirosociety.game.starting import Starting
from mirosociety.game.trading import Trading

__all__ = ["FORMATS", "METRICS", "SHOCKS", "Game"]


class Game(
    Starting,
    Documents,
    Trading,
    Browsing,
    Relaying,
    Directing,
    Forking,
    Lending,
    Reporting,
    Notifying,
    Bringing,
):
    """Runs live on a background event loop. Every method can be called from any other thread."""
