"""A run's tools. Answers are kept beside the model's replies, and travel and fork as they do."""

from hashlib import blake2b

from mirosociety.arenas.tools import ABSENT, MOST_ANSWER, Answer, Call
from mirosociety.errors import Halt
from mirosociety.store.replies import Replies, Reply, Usage
from mirosociety.tools.server import Server

KIND = "tool"
INTERRUPTED = Answer(
    text="the call was interrupted, and may or may not have been made", failed=True
)


class Toolbox:
    """As it is made, it only reads what is stored: that is a replay."""

    def __init__(self, replies: Replies) -> None:
        self._replies = replies

    async def answer(self, call: Call) -> Answer:
        if (stored := self._replies.find(_key(call))) is None:
            return await self._fetch(call)
        return Answer(text=stored.text[:MOST_ANSWER], failed=stored.cut)

    async def _fetch(self, call: Call) -> Answer:
        raise Halt("replay", f"The run holds no answer to one of its calls of {call.tool}.")


class LiveToolbox(Toolbox):
    def __init__(self, replies: Replies) -> None:
        super().__init__(replies)
        self.server: Server | None = None  # if this run, and whoever plays it, may reach one

    async def _fetch(self, call: Call) -> Answer:
        if not (self.server and self.server.allows(call.tool)):
            return self._keep(call, ABSENT)
        self._keep(call, INTERRUPTED)  # a tool may change things, so no call is ever made twice
        return self._keep(call, await self.server.call(call))

    def _keep(self, call: Call, answer: Answer) -> Answer:
        self._replies.keep(_key(call), KIND, Reply(answer.text, cut=answer.failed), Usage())
        return answer


def _key(call: Call) -> str:
    """It holds the round and the citizen: the same question may get a new answer another day."""
    return blake2b(call.model_dump_json().encode(), digest_size=10).hexdigest()
