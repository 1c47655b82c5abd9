"""Getting one's way at another's cost: theft, threats and accusations."""

from mirosociety.arenas.acting import Refused, Toward, Turn
from mirosociety.law.constitution import Binding, by_nature
from mirosociety.law.justice import noticing, punish
from mirosociety.law.regard import feel, learn, new_claim, trust_in, warm, wrong
from mirosociety.law.view import Face, View
from mirosociety.world.clauses import Arms, Norm, Resource
from mirosociety.world.clock import days
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.state import Citizen, Claim

MOST_TAKEN = 8
EXTORTED = 4
TRUSTED = 0.5
LAID_UP = days(2)


def armed(citizen: Citizen) -> bool:
    return citizen.holdings["weapons"] > 0


def fight(turn: Turn, cause: Event, one: Citizen, other: Citizen) -> None:
    """Blows, or with weapons a wound that lays the loser up."""
    stage = turn.stage
    odds = 0.5 + 0.35 * (armed(one) - armed(other))
    winner, loser = (one, other) if turn.state.luck(one.id, "fight").chance(odds) else (other, one)
    if armed(winner):
        template, weight, terror = "Weapons came out, and {a} wounded {t}.", 0.9, 0.25
        loser.confine(turn.state.round + LAID_UP)
        if arms := stage.law.setting(Arms):
            arms.bite()
    else:
        template, weight, terror = "It came to blows, and {a} knocked {t} down.", 0.65, 0.05
    everyone = [turn.actor, *turn.company]
    event = stage.tell("fight", weight, template, winner, loser, to=everyone, follows=cause)
    wrong(stage, event, loser, winner, 0.3)
    for citizen in everyone:
        feel(citizen, fear=terror * (2 if citizen is loser else 1))


class Take(Toward):
    """Steal up to 8 of something. Whoever notices knows the thief; an armed victim fights back."""

    name = "take"
    usage = "person"
    serves = ("profit",)
    secret = True

    def appeal(self, view: View, face: Face) -> float:
        me = view.me
        need = 1.2 if me.hungry and "food" not in face.looks.lacks else 0.2 * me.traits.ambition
        shame = 1 if view.law.anonymous else 0.45
        scruple = (1 - me.traits.honesty) ** 2 * (1 - max(0.0, face.trust))
        return need * scruple * shame * (0.3 if face.looks.armed else 1)

    def pick(self, view: View, luck: Luck) -> Choice:
        why = "I have to eat." if view.me.hungry else "It will hardly be missed."
        item: Resource = "food" if view.me.hungry else "money"
        return self.choose(view, why, self.whom(view, luck).id, item=item, amount=5)

    def perform(self, turn: Turn) -> Event:
        stage, actor, victim = turn.stage, turn.actor, turn.other
        item = turn.choice.item if turn.choice.item in ("food", "goods") else "money"
        wanted = turn.choice.amount if turn.choice.amount > 0 else MOST_TAKEN
        if (amount := min(wanted, MOST_TAKEN, victim.holdings[item])) <= 0:
            raise Refused("there was nothing to take")
        seen, loot = noticing(stage, actor), stage.amount(amount, item)
        event = turn.tell(
            0.6,
            "{a} stole {sum} from {t}.",
            "{a} lifted {sum} from {t} at {place}.",
            "{sum} went from {t} into the pocket of {a}.",
            target=victim,
            to=seen,
            private=True,
            words="",
            sum=loot,
        )
        stage.move(event, victim.id, actor.id, item, amount)
        if seen and not stage.law.anonymous:
            text = stage.line("{a} stole from {t}.", a=actor.id, t=victim.id)
            claim = new_claim(stage, text, actor, true=True)
            for witness in seen:
                learn(stage, witness, claim, None)
        if victim in seen:
            wrong(stage, event, victim, actor, 0.45)
            if armed(victim):
                fight(turn, event, victim, actor)
        else:
            stage.tell("robbed", 0.3, "{a} found {sum} missing.", victim, follows=event, sum=loot)
            victim.clashed = turn.state.round
            feel(victim, mood=-0.2, fear=0.15)
        return event


class Threaten(Toward):
    """Frighten someone. They pay up or stand their ground, and then it can come to a fight."""

    name = "threaten"
    usage = "person"

    def appeal(self, view: View, face: Face) -> float:
        me = view.me
        grudge = 0.6 if face.quarrel else 0.02 + 0.3 * max(0.0, -face.trust)
        odds = (1.7 if armed(me) else 1) * (0.55 if face.looks.armed else 1)
        return (
            grudge * odds * me.traits.confrontation**2 * (1.2 - me.traits.empathy) * (1 - me.mood)
        )

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(
            view,
            "Fear is the only thing they understand.",
            self.whom(view, luck).id,
            amount=EXTORTED,
        )

    def perform(self, turn: Turn) -> Event:
        stage, actor, other, luck = turn.stage, turn.actor, turn.other, turn.luck
        templates: tuple[str, ...] = (
            "{a} threatened {t} at {place}.",
            "{a} backed {t} against a wall.",
            "{a} told {t} what would happen next time.",
        )
        if armed(actor):
            templates = ("{a} threatened {t}, one hand on a weapon.", "{a} let {t} see the weapon.")
        event = turn.tell(0.6, *templates, target=other)
        wrong(stage, event, other, actor, 0.3)
        feel(other, fear=0.45 if armed(actor) else 0.2)
        for onlooker in turn.company:
            warm(stage, onlooker, actor, -0.05)
        if luck.chance(other.traits.confrontation * 0.6 + 0.3 * (armed(other) - armed(actor))):
            fight(turn, event, other, actor)
        elif (paid := min(turn.choice.amount, MOST_TAKEN, other.holdings["money"])) > 0:
            template = "{a} handed {t} {sum} to be left alone."
            loot = stage.amount(paid, "money")
            payment = stage.tell(
                "paid", 0.35, template, other, actor, to=[actor], follows=event, sum=loot
            )
            stage.move(payment, other.id, actor.id, "money", paid)
        return event


class Accuse(Toward):
    """Accuse someone here. With nothing to go on it is a lie; a real breach, if believed, is punished."""

    name = "accuse"
    usage = "person"
    serves = ("obey",)

    def possible(self, view: View) -> bool:
        return bool(view.company) and not view.law.anonymous

    def grounds(self, view: View, suspect: int | None) -> int | None:
        heard = reversed(view.me.heard.items())
        return next((id for id, it in heard if it.subject == suspect and it.believed), None)

    def appeal(self, view: View, face: Face) -> float:
        traits = view.me.traits
        if self.grounds(view, face.id):
            return 0.35 * traits.confrontation * (1 - face.trust) * (1 + 0.6 * view.loyalty)
        spite = 0.25 if face.quarrel else 0.1 * max(0.0, -face.trust)
        return spite * (1 - traits.honesty) * (0.25 if by_nature(view.bans.get("lie")) else 1)

    def pick(self, view: View, luck: Luck) -> Choice:
        face = self.whom(view, luck)
        why = "I know what was done." if self.grounds(view, face.id) else "Mud sticks."
        return self.choose(view, why, face.id)

    def lies(self, view: View, choice: Choice) -> bool:
        # A model can know of a wrong from its memories, beyond the structured claims.
        face = next(face for face in view.company if face.id == choice.target)
        sincere = choice.deliberate and (face.quarrel or face.trust < TRUSTED)
        return not sincere and self.grounds(view, choice.target) is None

    def perform(self, turn: Turn) -> Event:
        stage, actor, other = turn.stage, turn.actor, turn.other
        known = self.grounds(turn.view, other.id)
        if known:
            claim = turn.state.claims[known]
            del actor.heard[known]  # said once is enough
        else:
            template = "{a} accuses {t}: “{words}”" if turn.choice.words else "{t} is a cheat."
            text = stage.line(template, a=actor.id, t=other.id, words=turn.choice.words)
            claim = new_claim(stage, text, other, true=False)
            claim.trail[actor.id] = None
        templates: tuple[str, ...] = (
            "{a} accused {t} in front of everyone: {claim}",
            "{a} pointed at {t} and said it aloud: {claim}",
        )
        if turn.choice.words:
            templates = ("{a} accused {t} in front of everyone.",)
        event = turn.tell(0.62, *templates, target=other, claim=claim.line)
        jury = [citizen for citizen in turn.company if citizen is not other]
        for juror in jury:
            learn(stage, juror, claim, actor)
        wrong(stage, event, other, actor, 0.3)
        backing = sum(trust_in(stage, j, actor.id) - trust_in(stage, j, other.id) for j in jury)
        if jury and backing >= 0:
            stage.credit(event, other, -2)
            _convict(turn, event, claim, jury)
        return event


def _convict(turn: Turn, event: Event, claim: Claim, jury: list[Citizen]) -> None:
    if not claim.breach:
        return
    statute, index = turn.state.statutes[claim.breach[0]], claim.breach[1]
    claim.breach = None
    if statute.repealed is None:
        clause = None if index is None else statute.rule.clauses[index]
        binding = Binding(statute, index or 0, clause) if isinstance(clause, Norm) else None
        punish(turn.stage, event, turn.other, statute, binding, jury)
