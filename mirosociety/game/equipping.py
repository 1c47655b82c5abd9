"""Who may have the host's tools, and what a run is told of them."""

from mirosociety.arenas.playbill import TOOLS, playable
from mirosociety.arenas.tools import MOST_TOOLS, Kit
from mirosociety.errors import BadInput, Forbidden
from mirosociety.game.driving import Driving
from mirosociety.genesis.order import Order
from mirosociety.genesis.venues import equipped
from mirosociety.tools.declaring import Unfit
from mirosociety.tools.server import Unanswered
from mirosociety.world.scenario import Venue


class Equipping(Driving):
    @property
    def tools(self) -> tuple[str, ...]:
        """Those that the caller's runs would get with `tools=True`."""
        return tuple(dict.fromkeys(self.settings.tools.allowed)) if self._tool_server else ()

    def _check_tools(self, order: Order) -> None:
        """All that can be told without asking the server."""
        if not self.tools and self._guest:
            raise Forbidden("This site offers no tools.")
        if not self.tools:
            raise BadInput("No tools are set; set TOOLS_ALLOWED, with TOOLS_URL or TOOLS_COMMAND.")
        if len(self.tools) > MOST_TOOLS:
            raise BadInput(f"A run can have at most {MOST_TOOLS} tools; shorten TOOLS_ALLOWED.")
        if not order.played_by_model:
            raise BadInput("Instinct never uses a tool, so tools need a run that a model plays.")
        if playable(order.staging).by_turns:
            raise BadInput("A game leaves no turn for a tool; start it without tools.")

    def _equipped(self, order: Order) -> Order:
        """With the allowed tools, as the server declares them now."""
        assert self._tool_server
        self._door.ration(self._visitor, "questions")
        try:
            listed = self._await(self._tool_server.tools())
        except Unanswered as silence:
            advice = "" if self._guest else " `mirosociety doctor` may say more."
            raise BadInput(f"The tools could not be listed: {silence}.{advice}") from None
        tools = []
        for name in self.tools:
            if isinstance(tool := listed[name], Unfit):
                raise BadInput(f"The tool “{name}” cannot be offered: {tool}.")
            tools.append(tool)
        kit = Venue(name=TOOLS, parameters=Kit(tools=tools).model_dump(exclude_defaults=True))
        actions = playable(equipped(order.staging, kit)).actions
        if not any(tool.action in actions for tool in tools):
            raise BadInput(f"This scenario allows no tool; have it allow {tools[0].action}.")
        return order.model_copy(update={"tools": kit})
