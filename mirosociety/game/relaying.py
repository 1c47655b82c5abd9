"""Carrying a run's feed to Mastodon, and its timeline back.

Only this call ever posts, never the engine. What it has done is noted in facts of the run's file,
which neither a fork nor an export takes along.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from mirosociety import fediverse
from mirosociety.arenas.playbill import playbill
from mirosociety.errors import BadInput
from mirosociety.fediverse import Errand, Server, Status
from mirosociety.game.directing import Directing
from mirosociety.runner.run import Run
from mirosociety.world.events import Argument, Event
from mirosociety.world.inputs import Intervention, Nudge

SENT, SINCE = "mastodon sent", "mastodon since"


@dataclass(frozen=True, slots=True)
class Relayed:
    live: bool
    errands: list[Errand]  # done or, in a dry run, that would be
    received: int  # statuses, which appear on the feed in the next round


class Relaying(Directing):
    def relay(self, id: str, after: int = 0) -> Relayed:
        """Send what is unsent, and take in the timeline. A dry run lists what is `after` a round."""
        run = self._relayable(id)
        if not self.settings.mastodon_live:
            listed = [errand for _, errand in self._errands(run, after) if errand]
            return Relayed(False, listed, 0)
        with self._library.lock("mastodon"):  # or two at once would both send
            server = Server(self.settings)
            return Relayed(True, self._send(run, server), self._receive(run, server))

    def wipe_mastodon(self, id: str) -> int:
        """Delete the statuses that this run posted, and nothing else; returns how many."""
        run, wiped = self._relayable(id), 0
        if not (self.settings.mastodon_live and self.settings.mastodon_wipe):
            raise BadInput(
                "To delete this run's statuses, set MASTODON_LIVE and MASTODON_WIPE to yes."
            )
        server = Server(self.settings)
        for _, errand in self._errands(run, 0):
            if errand and (posted := run.record.fact(_deed(errand))):
                account, status = posted.split()
                server.delete(int(account), status)
                run.record.set_fact(_deed(errand), "")
                wiped += 1
        return wiped

    def _relayable(self, id: str) -> Run:
        if self.public or self.settings.public_mode == "on":
            raise BadInput("Mastodon is off in public mode.")
        run = self._owned(id)
        if not playbill(self.state(id).staging).arena("feed"):
            raise BadInput("This society has no feed to send to Mastodon.")
        if self.settings.mastodon_live and run.summary.parent:
            raise BadInput("A fork would repeat its parent's posts, so it can only be a dry run.")
        return run

    def _errands(self, run: Run, after: int) -> Iterator[tuple[Event, Errand | None]]:
        state, accounts = self.state(run.summary.id), fediverse.tokens(self.settings)
        for _, events in run.record.events(after + 1, state.round):
            for event in events:
                yield event, fediverse.errand(event, state, accounts)

    def _send(self, run: Run, server: Server) -> list[Errand]:
        record, done, last = run.record, [], None
        for event, errand in self._errands(run, int(record.fact(SENT) or 0)):
            last = event.round
            if (remote := str(event.details.get("remote", ""))).isalnum():
                record.set_fact(_status(event.details["wrote"]), remote)
            if errand and record.fact(_deed(errand)) is None:
                about = record.fact(_status(errand.about))
                made = server.run(errand, about, f"{run.summary.id}/{errand.event}")
                if made:
                    record.set_fact(_status(errand.post), made)
                record.set_fact(_deed(errand), f"{errand.account} {made}" if made else "")
                done += [errand] * (made is not None)
        if last:
            record.set_fact(SENT, str(last))
        return done

    def _receive(self, run: Run, server: Server) -> int:
        if run.summary.status == "stopped" or run.summary.rounds >= run.last_round:
            return 0
        statuses, since = server.timeline(run.record.fact(SINCE))
        # A boost brings a status round again.
        if statuses := [it for it in statuses if not run.record.fact(_heard(it))]:
            nudges = [
                Nudge(
                    arena="feed",
                    move="status",
                    arguments={"source": s.author[:80], "text": s.text, "remote": s.id},
                )
                for s in statuses
            ]
            text = f"New from Mastodon: {len(statuses)}."
            event = Intervention(text=text, effects=[*nudges])
            self._submit(*self._unfinished(run.summary.id), event, None)
        for status in statuses:
            run.record.set_fact(_heard(status), "yes")
        if since:
            run.record.set_fact(SINCE, since)
        return len(statuses)


def _deed(errand: Errand) -> str:
    """Present once it is done; the account and the status, while there is one to delete."""
    return f"mastodon event {errand.event}"


def _heard(status: Status) -> str:
    return f"mastodon heard {status.id}"


def _status(post: Argument) -> str:
    return f"mastodon post {post}"
