"""Breaches: who notices one, and what it costs. Nothing is punished unless it is detected."""

from mirosociety.law.constitution import Binding
from mirosociety.law.levies import bequeath
from mirosociety.law.regard import feel, lean, learn, new_claim, trust_in, warm
from mirosociety.law.stage import Stage
from mirosociety.world.clauses import Norm, Watch
from mirosociety.world.clock import days
from mirosociety.world.events import COMMONS, OUTSIDE, Event
from mirosociety.world.state import THE_RULES, Citizen, Statute

FEWEST_RESIDENTS = 2  # exile never empties a town


def noticing(stage: Stage, culprit: Citizen) -> list[Citizen]:
    """Those nearby who notice something done in secret."""
    luck = stage.state.luck(culprit.id, "noticed")
    guilt_shows = stage.law.exposes("feelings") or stage.law.exposes("thoughts")
    odds = 0.45 if guilt_shows else 0.2
    company = stage.company(culprit)
    return [other for other in company if luck.chance(0.85 if other.id in stage.watching else odds)]


def breach(
    stage: Stage,
    deed: Event,
    culprit: Citizen,
    statute: Statute,
    binding: Binding[Norm] | None,
    witnesses: list[Citizen],
) -> None:
    """Judge a broken rule. With no `binding` it is a role-played one, which carries a small fine."""
    state = stage.state
    statute.broken += 1
    culprit.broke[statute.id] = state.round
    if binding and binding.clause.force == "custom":
        detected = bool(witnesses) and not stage.law.anonymous
    else:
        detected = _seen_by_authority(stage, culprit, statute) or any(
            _informs(stage, witness, culprit) for witness in witnesses
        )
    if detected:
        punish(stage, deed, culprit, statute, binding, witnesses)
    elif witnesses and stage.law.anonymous:
        stage.law.anonymous.bite()
    elif witnesses:
        text = stage.line("{a} broke the rule “{rule}”", a=culprit.id, rule=statute.rule.excerpt)
        claim = new_claim(stage, text, culprit, true=True)
        claim.breach = (statute.id, binding.index if binding else None)
        for witness in witnesses:
            learn(stage, witness, claim, None)


def _seen_by_authority(stage: Stage, culprit: Citizen, statute: Statute) -> bool:
    eyes = stage.law.official_eyes(stage.state.places[culprit.place].kind)
    if watch := stage.law.setting(Watch):
        watch.bite()
    return stage.state.luck(culprit.id, f"caught {statute.id}").chance(eyes)


def _informs(stage: Stage, witness: Citizen, culprit: Citizen) -> bool:
    faction = stage.state.factions.get(witness.faction or 0)
    sworn = faction and faction.charter == "never inform" and witness.faction == culprit.faction
    if sworn or stage.law.anonymous:
        return False
    zeal = witness.traits.conformity * (0.25 + 0.2 * witness.stances[THE_RULES].value)
    luck = stage.state.luck(witness.id, f"inform {culprit.id}")
    return luck.chance(zeal - 0.3 * trust_in(stage, witness, culprit.id))


def punish(
    stage: Stage,
    deed: Event,
    culprit: Citizen,
    statute: Statute,
    binding: Binding[Norm] | None,
    witnesses: list[Citizen],
) -> None:
    if culprit.gone:
        return
    state = stage.state
    norm = binding.clause if binding else Norm()
    statute.punished += 1
    if binding:
        binding.bite()

    def announce(weight: float, *templates: str, to: list[Citizen], penalty: str = "") -> Event:
        rule = statute.rule.excerpt
        return stage.tell(
            "punished", weight, templates, culprit, to=to, rule=statute.id, follows=deed,
            text=rule, penalty=penalty,
        )  # fmt: skip

    if norm.force == "custom":
        event = announce(
            0.4,
            "{a} drew cold looks for flouting “{text}”",
            "People turned their backs on {a}: “{text}”",
            to=witnesses,
        )
        stage.credit(event, culprit, -2)
        for witness in witnesses:
            warm(stage, witness, culprit, -0.12 * witness.traits.conformity)
        feel(culprit, mood=-0.1)
        return

    company = stage.company(culprit)
    if norm.sanction == "fine":
        fine = stage.amount(min(norm.penalty, culprit.holdings["money"]), "money")
        event = announce(
            0.6,
            "{a} was caught and fined {penalty} under the rule “{text}”",
            "{a} was found out, and paid {penalty} for breaking the rule “{text}”",
            to=company,
            penalty=fine,
        )
        stage.move(event, culprit.id, COMMONS, "money", norm.penalty)
    elif norm.sanction == "standing":
        event = announce(0.6, "{a} was named and shamed under the rule “{text}”", to=company)
        stage.move(event, culprit.id, OUTSIDE, "influence", norm.penalty)
    elif norm.sanction == "exile" and len(state.residents) > FEWEST_RESIDENTS:
        event = announce(1.0, "{a} was exiled under the rule “{text}”", to=state.residents)
        banish(stage, event, culprit)
    else:
        term = max(1, norm.penalty)
        announce(
            0.75,
            "{a} was locked up for {penalty} days under the rule “{text}”"
            if term > 1
            else "{a} was locked up for a day under the rule “{text}”",
            to=company,
            penalty=str(term),
        )
        culprit.confine(state.round + days(term))
    culprit.punished = state.round
    feel(culprit, mood=-0.3, fear=0.3)
    lean(culprit, THE_RULES, -0.06)
    for onlooker in company:
        feel(onlooker, fear=0.05)


def banish(stage: Stage, event: Event, citizen: Citizen) -> None:
    """Take a citizen out of the town. They keep their id, and can still be interviewed."""
    state = stage.state
    citizen.gone = True
    for resource in state.stuff():
        bequeath(stage, event, citizen.id, citizen, resource, citizen.holdings[resource])
    for other in state.citizens.values():
        other.ties.pop(citizen.id, None)
    if citizen.faction:
        state.factions[citizen.faction].members.remove(citizen.id)
        citizen.faction = None
    for proposal in state.proposals.values():
        proposal.votes.pop(citizen.id, None)
    state.deciders = [id for id in state.deciders if id != citizen.id]
    state.disputes = {key: d for key, d in state.disputes.items() if citizen.id not in d.parties}
    state.loans = [loan for loan in state.loans if citizen.id not in (loan.lender, loan.borrower)]
