"""Commands for a society online: reading it, breaking news, the real outcome, and Mastodon."""

from contextlib import closing
from dataclasses import asdict
from typing import Annotated, Literal

import typer

from mirosociety.arenas.online.history import Entry
from mirosociety.cli.console import PAUSED, Id, Json, app, err, print_json, printable, show
from mirosociety.cli.directing import AsOf
from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.world.clock import day_of, hour_of


def _show_post(entry: Entry, nested: bool, depth: int = 0) -> None:
    tally = f"{entry.up - entry.down:+}, {entry.shares} reposts, {entry.comments} replies"
    text = "(taken down)" if entry.removed else entry.text
    show(f"{'  ' * depth}{entry.id} {entry.byline}, day {entry.day}: {text} [{tally}]")
    for reply in entry.replies if nested else ():
        _show_post(reply, nested, depth + 1)


@app.command()
def online(id: Id, day: AsOf = None, json: Json = False) -> None:
    """Sum up a society online: the split, the market, totals, and the top posts and users."""
    with closing(Game()) as game:
        if not (overview := game.online(id, day)):
            raise BadInput("This society has no feed, forum or prediction market.")
    if json:
        return print_json(asdict(overview))
    result = overview.verdict.result()
    show(f"{result.title}, day {overview.day}", *(f"  {a}: {b}" for a, b in result.rows))
    if overview.happened is not None:
        show(f"  In reality: {'yes' if overview.happened else 'no'}")
    for name, board in overview.boards.items():
        totals = ", ".join(f"{count:,} {what}" for what, count in board.totals.items())
        users = ", ".join(f"{user.name} ({user.karma})" for user in board.top_users)
        show("", f"The {name}: {totals or 'empty'}. Most karma: {users}.")
        for entry in board.top_posts:
            _show_post(entry, False, 1)


@app.command()
def posts(
    id: Id,
    board: Literal["feed", "forum"] = "feed",
    search: Annotated[str, typer.Option(help="Words that a post must have.")] = "",
    community: Annotated[int | None, typer.Option(help="A community's id.")] = None,
    popular: Annotated[bool, typer.Option("--popular", help="The latest days' best.")] = False,
    before: Annotated[int | None, typer.Option(help="Only posts older than this one.")] = None,
    thread: Annotated[int | None, typer.Option(help="The thread that this post is in.")] = None,
    citizen: Annotated[int | None, typer.Option(help="This citizen's profile.")] = None,
    day: AsOf = None,
    json: Json = False,
) -> None:
    """Read the feed or the forum, a thread or a profile."""
    with closing(Game()) as game:
        if citizen is not None:
            profile = game.profile(id, citizen, day)
            if json:
                return print_json(asdict(profile))
            member, found = profile.member, profile.posts
            show(
                f"{member.name}: {profile.bio}",
                f"{member.followers} followers, karma {member.karma}",
            )
        elif thread is not None:
            found = [game.thread(id, thread, day)]
        else:
            found = game.posts(
                id, board, day, query=search, community=community, popular=popular, before=before
            )
    if json:
        return print_json([asdict(entry) for entry in found])
    for entry in found:
        _show_post(entry, nested=citizen is None and not search)
    if not found:
        show("There are no such posts.")


@app.command()
def news(
    id: Id,
    text: str,
    shift: Annotated[float, typer.Option(help="From -1 (against the topic) to 1 (for it).")],
    source: str = "Newswire",
) -> None:
    """Break a story in the next round of a paused run."""
    with closing(Game()) as game:
        told = game.break_news(id, text, shift, source)
    show(f"Day {day_of(told.round)}, {hour_of(told.round)}: {told.text}", *told.effects[1:])


@app.command()
def outcome(id: Id, answer: Literal["yes", "no", "unknown"]) -> None:
    """Record what really happened, to set beside an ended run's call."""
    with closing(Game()) as game:
        game.record_outcome(id, None if answer == "unknown" else answer == "yes")
        overview, (right, wrong) = game.online(id), game.tally()
    if overview and overview.happened is not None:
        show(
            f"The run called it {'right' if overview.verdict.call == overview.happened else 'wrong'}."
        )
    show(f"In the gallery: {right} right, {wrong} wrong.")


@app.command()
def mastodon(
    id: Annotated[str | None, typer.Argument(help="A run to send, and to play on.")] = None,
    preset: Annotated[str | None, typer.Option(help="Start this preset instead.")] = None,
    population: int | None = None,
    days: int | None = None,
    wipe: Annotated[bool, typer.Option("--wipe", help="Delete what the run posted.")] = False,
) -> None:
    """Play a run's feed on your Mastodon server. A dry run, unless MASTODON_LIVE=yes."""
    if (id is None) == (preset is None) or (wipe and not id):
        raise BadInput("Give either a run's id or --preset; --wipe needs the id.")
    with closing(Game()) as game:
        if id and wipe:
            return show(f"Deleted {game.wipe_mastodon(id)} statuses.")
        id, listed = id or game.start(preset=preset, population=population, days=days, held=True), 0
        err.print(f"Run {id}")
        while game.wait(id):
            relayed, summary = game.relay(id, listed), game.status(id).summary
            for errand in relayed.errands:
                what = errand.text or f"{errand.by}, of post {errand.about}"
                show(f"{'sent' if relayed.live else 'would send'} {errand.verb}: {what}")
            if relayed.received:
                show(f"received {relayed.received} statuses")
            if summary.status in ("completed", "stopped"):
                return None
            if listed and listed == summary.rounds:
                err.print(
                    printable(f"Paused. {summary.message} To go on: mirosociety mastodon {id}")
                )
                raise typer.Exit(PAUSED)
            listed = summary.rounds
            game.step(id)
