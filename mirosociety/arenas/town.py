"""The three arenas of an ordinary town: its talk, its livelihood and its politics."""

from collections import defaultdict
from collections.abc import Callable

from mirosociety.arenas import (
    allegiance,
    force,
    fortune,
    groups,
    idling,
    livelihood,
    politics,
    talk,
    upkeep,
)
from mirosociety.arenas.arena import Arena, Nothing
from mirosociety.law.levies import WEALTH
from mirosociety.law.stage import Stage
from mirosociety.law.view import View, lacks, spares
from mirosociety.world.clock import hour_of
from mirosociety.world.state import Citizen


class Talk(Arena[Nothing, Nothing]):
    """Speech, whispers, notes, gossip and accusations."""

    name = "talk"
    declared = (
        talk.Speak(),
        talk.Whisper(),
        talk.Message(),
        talk.PostNote(),
        talk.Gossip(),
        force.Accuse(),
    )


class Politics(Arena[Nothing, Nothing]):
    """Groups, laws, and standing for or against the rules."""

    name = "politics"
    declared = (
        groups.Found(), groups.Join(), groups.Leave(), politics.Propose(), politics.Repeal(),
        politics.Vote(), allegiance.Protest(), allegiance.Comply(), allegiance.Defect(),
    )  # fmt: skip

    def brief(self, view: View) -> list[str]:
        lines = [
            f"{f'Proposal {ballot.id}' if ballot.can_vote else 'Being voted on'}: {ballot.text}"
            for ballot in view.ballots
        ]
        others = [group for group in view.groups.values() if group.id != view.me.faction]
        return lines + [
            f"Group {group.id}: {group.name}, {'for' if group.side > 0 else 'against'} {view.topics[group.topic]}"
            for group in others[:2]
        ]

    def close(self, stage: Stage) -> None:
        politics.count_votes(stage)
        politics.hear_the_street(stage)
        if hour_of(stage.state.round) == "evening":
            groups.tend(stage)


class Town(Arena[Nothing, Nothing]):
    """Work, trade and theft, the daily round, meals, seasons and turns of fortune."""

    name = "town"
    declared = (
        livelihood.Work(), livelihood.Trade(), livelihood.Give(), livelihood.Lend(),
        livelihood.Build(), force.Take(), force.Threaten(), idling.Move(), idling.Observe(),
    )  # fmt: skip

    def items(self) -> tuple[str, ...]:
        return (*WEALTH, "knowledge")

    def brief(self, view: View) -> list[str]:
        me = view.me
        names = ((resource, view.town.calls(resource)) for resource in WEALTH)
        held = ", ".join(
            f"{me.holdings[r]} {r}{f' ({local})' * (local != r)}" for r, local in names
        )
        wage = "money" if me.makes == "knowledge" else me.makes
        weapon = ", a weapon" * (me.holdings["weapons"] > 0)
        owed = f" You owe {sum(loan.owed for loan in view.debts)}." * bool(view.debts)
        return [f"You have {held}{weapon}; work earns you {wage}.{owed}"]

    def whereabouts(self, stage: Stage) -> Callable[[Citizen], int]:
        state, law, hour = stage.state, stage.law, hour_of(stage.state.round)
        by_kind: dict[str, list[int]] = defaultdict(list)
        for place in state.places.values():
            by_kind[place.kind].append(place.id)
        # In a small town people go where the others go, or they would never meet.
        haunt = state.luck(0, "haunt").pick(list(state.places))
        herding = min(0.85, max(0.0, 1.3 - len(state.residents) / 12))

        def daily_round(citizen: Citizen) -> int:
            luck = state.luck(citizen.id, "routine")
            if luck.chance(herding):
                return haunt
            if hour == "morning":
                return citizen.workplace
            if hour == "afternoon":
                errand = 4 if lacks(law, citizen) or spares(law, citizen) else 0.7
                office = citizen.traits.ambition * (0.7 if "commoners" in citizen.classes else 2)
                kinds = ("commerce", "governance", "public", "social")
                return luck.pick(by_kind[luck.weighted(kinds, (errand, office, 1, 0.5))])
            faction = state.factions.get(citizen.faction or 0)
            if faction and faction.seat and luck.chance(0.4):
                return faction.seat
            kind = luck.weighted(
                ("residential", "social", "public"), (1 + citizen.fear * 2, 1.2, 0.3)
            )
            return citizen.home if kind == "residential" else luck.pick(by_kind[kind])

        return daily_round

    def close(self, stage: Stage) -> None:
        if hour_of(stage.state.round) == "afternoon":
            fortune.turn_fortunes(stage)
        elif hour_of(stage.state.round) == "evening":
            upkeep.keep_house(stage)
