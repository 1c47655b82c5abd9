"""Making and unmaking laws."""

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.motions import favour, favour_for_repeal, motions
from mirosociety.law.regard import feel, warm
from mirosociety.law.stage import Stage
from mirosociety.law.view import Ballot, View
from mirosociety.world.clauses import Government
from mirosociety.world.clock import ROUNDS_A_DAY, days
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Rule, shorten
from mirosociety.world.state import Citizen, Proposal, State, Statute

VOTING_ROUNDS = 4
MOST_OPEN = 2
MOST_LAWS = 4  # passed ones in force; every prompt carries them
LULL = days(2)  # instinct proposes nothing so soon after a vote
UPRISING = 0.25
DEFEATS_RECALLED = 5


def repealable(statutes: list[Statute]) -> list[Statute]:
    return [statute for statute in statutes if not statute.rule.natural]


def _table(state: State, proposer: Citizen, text: str) -> Proposal:
    if len(state.proposals) >= 2 * MOST_OPEN:  # several may have had the idea in one round
        raise Refused("there is too much before the vote already")
    proposal = Proposal(state.next_id("proposal"), proposer.id, text, state.round + VOTING_ROUNDS)
    state.proposals[proposal.id] = proposal
    return proposal


def _table_repeal(stage: Stage, proposer: Citizen, statute: Statute) -> None:
    if any(proposal.repeals == statute.id for proposal in stage.state.proposals.values()):
        raise Refused("that is before the vote already")
    text = stage.as_known(stage.line("Repeal “{text}”", text=shorten(statute.rule.text, 200)))
    _table(stage.state, proposer, text).repeals = statute.id


def _in_session(view: View) -> bool:
    open_house = view.place.kind == "governance" and view.law.government.deciders != "nobody"
    return open_house and len(view.ballots) < MOST_OPEN


def _initiative(view: View) -> float:
    if view.ballots or view.round < view.last_vote + LULL:
        return 0.0
    return view.me.traits.ambition * (0.5 if "deciders" in view.me.classes else 0.15)


class Propose(Action):
    """At the seat of government, put a new law to the vote. Its words are read into clauses."""

    name = "propose"
    usage = "words are the exact law"
    serves = ("persuade", "organise")

    def possible(self, view: View) -> bool:
        passed = sum(statute.proposer is not None for statute in view.law.statutes)
        return _in_session(view) and passed + len(view.ballots) < MOST_LAWS

    def urge(self, view: View) -> float:
        return _initiative(view)

    def pick(self, view: View, luck: Luck) -> Choice:
        standing = [statute.rule.clauses for statute in view.law.statutes]
        known = motions(view.town.language)
        fresh = [
            rule
            for rule in known.values()
            if rule.clauses not in standing and rule.text not in view.defeated
        ] or [*known.values()]
        rule = luck.weighted(fresh, [max(0.02, favour(view, rule)) ** 2 for rule in fresh])
        return self.choose(view, "There ought to be a law.", words=rule.text)

    def perform(self, turn: Turn) -> Event:
        text = turn.choice.words
        if not text:
            raise Refused("the proposal had no words")
        _table(turn.state, turn.actor, text).rule = motions(turn.state.town.language).get(text)
        event = turn.tell(
            0.72, "{a} proposed a law.", "{a} put a new law to the vote.", to=turn.state.residents
        )
        turn.stage.credit(event, turn.actor, 2)
        return event


class Repeal(Action):
    """At the seat of government, put the repeal of a rule to the vote. Nature cannot be repealed."""

    name = "repeal"
    counts_as = "propose"
    serves = ("resist",)
    no_target = "that rule cannot be repealed"

    def possible(self, view: View) -> bool:
        return _in_session(view) and bool(self.targets(view))

    def targets(self, view: View) -> list[int]:
        return [statute.id for statute in repealable(view.law.statutes)]

    def menu(self, view: View) -> str:
        return f"rule {'/'.join(map(str, self.targets(view)))}"

    def worst(self, view: View) -> Statute:
        return max(repealable(view.law.statutes), key=lambda s: favour_for_repeal(view, s))

    def urge(self, view: View) -> float:
        if not (initiative := _initiative(view)):
            return 0.0
        return initiative * 1.5 * max(0.0, favour_for_repeal(view, self.worst(view)))

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "That rule has done enough harm.", self.worst(view).id)

    def perform(self, turn: Turn) -> Event:
        statute = turn.state.statutes[turn.target]
        _table_repeal(turn.stage, turn.actor, statute)
        template = "{a} moved to repeal the rule “{text}”"
        return turn.tell(
            0.72, template, to=turn.state.residents, rule=statute.id, text=statute.rule.excerpt
        )


class Vote(Action):
    """Vote for or against an open proposal, from anywhere. Ballots are secret unless exposed."""

    name = "vote"
    usage = "proposal"
    no_target = "there is no such vote open to you"

    def targets(self, view: View) -> list[int]:
        return [ballot.id for ballot in view.ballots if ballot.can_vote]

    def urge(self, view: View) -> float:
        few = view.law.government.deciders != "everyone"
        return (0.3 + 1.4 * abs(view.loyalty) + 0.5 * view.me.traits.conformity) * (4 if few else 1)

    def pick(self, view: View, luck: Luck) -> Choice:
        ballot = next(ballot for ballot in view.ballots if ballot.can_vote)
        liked = self.support(view, ballot) + luck.between(-0.25, 0.25) > 0
        why = "This would do some good." if liked else "No good will come of this."
        return self.choose(view, why, ballot.id, side="for" if liked else "against")

    def support(self, view: View, ballot: Ballot) -> float:
        me = view.me
        if ballot.proposer == me.id:
            return 1.0
        repealed = next((s for s in view.law.statutes if s.id == ballot.repeals), None)
        merit = favour_for_repeal(view, repealed) if repealed else favour(view, ballot.rule)
        tie, group = me.ties.get(ballot.proposer or 0), view.groups.get(me.faction or 0)
        whipped = group and group.charter == "vote as one" and ballot.proposer in group.members
        return merit + (0.4 * tie.trust if tie else 0) + (1 if whipped else 0)

    def perform(self, turn: Turn) -> Event:
        stage, actor = turn.stage, turn.actor
        if turn.choice.side not in ("for", "against"):
            raise Refused("no vote was cast, for or against")
        proposal = turn.state.proposals[turn.target]
        aye = proposal.votes[actor.id] = turn.choice.side == "for"
        exposed, proposer = stage.law.exposes("votes"), turn.state.citizens[proposal.proposer]
        if exposed:
            exposed.bite()
            if proposer is not actor and not proposer.gone:
                warm(stage, proposer, actor, 0.08 if aye else -0.12)
        template = "{a} voted for “{text}”" if aye else "{a} voted against “{text}”"
        aloud = bool(exposed or turn.choice.words)
        return turn.tell(
            0.2, template, to=turn.company if aloud else (), private=not aloud, text=proposal.text
        )


def count_votes(stage: Stage) -> None:
    """Close the votes that are due. What passes binds from the next round."""
    state, government = stage.state, stage.law.government
    for proposal in list(state.proposals.values()):
        votes = [proposal.votes[id] for id in state.deciders if id in proposal.votes]
        if state.round < proposal.closes and len(votes) < len(state.deciders):
            continue
        del state.proposals[proposal.id]
        if proposal.repeals and state.statutes[proposal.repeals].repealed:
            continue  # it ended some other way meanwhile
        state.last_vote = state.round
        if binding := stage.law.setting(Government):
            binding.bite()
        ayes, cast = sum(votes), len(votes)
        quorate = cast > 0 and cast * 100 >= government.quorum * len(state.deciders)
        carried = quorate and (ayes == cast or ayes * 100 > government.majority * cast)
        rule = proposal.repeals
        if not carried:
            kind, weight = "rejected", 0.7
            state.defeated = [*state.defeated, proposal.text][-DEFEATS_RECALLED:]
            template = (
                "Voted down, {ayes} to {noes}: “{text}”"
                if quorate
                else "Too few voted, and it lapsed: “{text}”"
            )
        elif rule:
            kind, weight, template = "repealed", 0.95, "Carried, {ayes} to {noes}: {text}"
            state.statutes[rule].repealed = state.round
        else:
            kind, weight = "passed", 0.95
            template = "It is now law, by {ayes} votes to {noes}: “{text}”"
            rule = enact(state, proposal.rule or Rule(text=proposal.text), proposal.proposer).id
        proposer = state.citizens[proposal.proposer]
        event = stage.tell(
            kind, weight, template, to=state.residents, rule=rule,
            text=proposal.text, ayes=str(ayes), noes=str(cast - ayes),
        )  # fmt: skip
        if not proposer.gone:
            stage.credit(event, proposer, 5 if carried else -1)
            feel(proposer, mood=0.4 if carried else -0.2)


def enact(state: State, rule: Rule, proposer: int | None) -> Statute:
    id = max(state.statutes, default=0) + 1
    state.statutes[id] = Statute(id, rule, [0] * len(rule.clauses), state.round + 1, proposer)
    return state.statutes[id]


def hear_the_street(stage: Stage) -> None:
    """A large protest forces the most broken rule onto the ballot."""
    state, residents = stage.state, stage.state.residents
    crowd = [citizen for citizen in residents if state.round - citizen.protested < ROUNDS_A_DAY]
    statutes = repealable(state.in_force)
    large = len(crowd) >= max(2, UPRISING * len(residents))
    idle = not state.proposals and state.round >= state.last_vote + LULL
    if large and idle and statutes and state.deciders:
        leader = max(crowd, key=lambda citizen: citizen.holdings["influence"])
        statute = max(statutes, key=lambda statute: statute.broken)
        _table_repeal(stage, leader, statute)
        template = "{count} protesters, with {a} at their head, forced a vote on the rule “{text}”"
        stage.tell(
            "uprising", 0.9, template, leader, to=residents, rule=statute.id,
            count=str(len(crowd)), text=statute.rule.excerpt,
        )  # fmt: skip
