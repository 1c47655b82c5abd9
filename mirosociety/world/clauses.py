"""The closed vocabulary in which every rule is enforced.

Each docstring is what a model and the rule editor are told about that kind of clause.
"""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from mirosociety.world.phrases import capitalised

Resource = Literal["food", "goods", "money", "knowledge", "influence", "weapons"]
Wealth = Literal["all", "food", "goods", "money"]
PlaceKind = Literal["public", "commerce", "governance", "residential", "social"]
Force = Literal["nature", "law", "custom"]
Sanction = Literal["fine", "confinement", "standing", "exile"]
Who = Literal[
    "everyone", "rich", "poor", "young", "old", "deciders", "commoners", "members", "armed",
    "offenders", "farmers", "makers", "merchants", "scholars",
]  # fmt: skip
When = Literal[
    "always", "morning", "afternoon", "evening", "winter", "hungry", "fed", "in_company", "outside",
    "at_public", "at_commerce", "at_governance", "at_residential", "at_social",
]  # fmt: skip
TownDeed = Literal[
    "speak", "whisper", "message", "note", "gossip", "work", "trade", "give", "lend", "build",
    "take", "threaten", "accuse", "join", "leave", "propose", "vote", "protest", "move", "observe",
    "rest",
]  # fmt: skip
Deed = Literal[TownDeed, "post", "bet"]
Times = Literal["always", "morning", "afternoon", "evening", "winter"]
Percent = Annotated[int, Field(ge=0, le=100)]
Amount = Annotated[int, Field(ge=0, le=100_000)]

WHO: dict[Who, str] = {
    "everyone": "everyone",
    "rich": "the richest fifth",
    "poor": "the poorest fifth",
    "young": "those under 30",
    "old": "those of 60 and over",
    "deciders": "those who decide the laws",
    "commoners": "those with no say in the laws",
    "members": "members of a group",
    "armed": "the armed",
    "offenders": "those punished in the last 30 days",
    "farmers": "those who grow food",
    "makers": "those who make goods",
    "merchants": "those who work for money",
    "scholars": "those who work with knowledge",
}
WHEN: dict[When, str] = {
    "always": "",
    "morning": "in the morning",
    "afternoon": "in the afternoon",
    "evening": "in the evening",
    "winter": "in winter",
    "hungry": "while hungry",
    "fed": "unless hungry",
    "in_company": "in company",
    "outside": "away from home",
    "at_public": "in public places",
    "at_commerce": "in places of trade",
    "at_governance": "at the seat of government",
    "at_residential": "at home",
    "at_social": "in meeting places",
}
DEEDS: dict[str, str] = {
    "speak": "speak in public",
    "message": "send messages",
    "note": "post written notes",
    "take": "steal",
    "threaten": "threaten or use force",
    "join": "form or join a group",
    "leave": "leave a group",
    "propose": "propose laws",
    "move": "leave their daily round",
    "observe": "watch others",
    "post": "post online",
    "bet": "bet on the prediction market",
}


def sentence(*parts: str) -> str:
    return capitalised(" ".join(filter(None, parts))) + "."


def span(days: int) -> str:
    return "a day" if days <= 1 else f"{days} days"


def stuff(resource: str) -> str:
    return "food, goods and money" if resource == "all" else resource


def wares(resource: str) -> str:
    return resource if resource in ("food", "goods") else "food and goods"


class Base(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def describe(self) -> str:
        raise NotImplementedError

    @property
    def natural(self) -> bool:
        """Whether this is how the world works, beyond the reach of any vote."""
        return False

    @property
    def slot(self) -> str | None:
        """Of several clauses that settle the same matter, only the latest holds."""
        return None


class Norm(Base):
    """A clause that people can run up against."""

    who: Who = "everyone"
    force: Force = "law"
    sanction: Sanction = "fine"
    penalty: Amount = 5  # money, days or influence

    @property
    def natural(self) -> bool:
        return self.force == "nature"

    def binds(self, must: bool, what: str) -> str:
        if self.force == "nature":
            verb, consequence = "cannot help but" if must else "cannot", ""
        elif self.force == "custom":
            verb = "should" if must else "should not"
            consequence = "A breach costs standing with its witnesses."
        else:
            verb = "must" if must else "must not"
            consequence = {
                "fine": f"If caught: a fine of {self.penalty}.",
                "confinement": f"If caught: confined for {span(self.penalty)}.",
                "standing": f"If caught: {self.penalty} influence lost.",
                "exile": "If caught: exile.",
            }[self.sanction]
        who = WHO[self.who]
        if self.who == "everyone" and not must:
            who, verb = "nobody", {"nature": "can", "law": "may", "custom": "should"}[self.force]
        return f"{sentence(who, verb, what.strip())} {consequence}".strip()


class Setting(Base):
    """A clause that settles one matter for the whole town."""

    @property
    def slot(self) -> str:
        return type(self).__name__


class Physics(Setting):
    """A setting that no vote can change."""

    @property
    def natural(self) -> bool:
        return True


class Conduct(Norm):
    """Forbids an action, or requires it once a day."""

    kind: Literal["conduct"] = "conduct"
    duty: Literal["must", "must_not"] = "must_not"
    action: Deed
    when: When = "always"

    def describe(self) -> str:
        must = self.duty == "must"
        deed = DEEDS.get(self.action, self.action)
        return self.binds(must, f"{deed}{' every day' * must} {WHEN[self.when]}")


class Truth(Norm):
    """Forbids lying: claiming what one disbelieves."""

    kind: Literal["truth"] = "truth"

    def describe(self) -> str:
        return self.binds(False, "claim what they disbelieve")


class Curfew(Norm):
    """People must stay at home at a certain time."""

    kind: Literal["curfew"] = "curfew"
    when: Times = "evening"

    def describe(self) -> str:
        return self.binds(False, f"be away from home {WHEN[self.when]}")


class Closed(Norm):
    """One kind of place may not be entered."""

    kind: Literal["closed"] = "closed"
    place: Literal["public", "commerce", "governance", "social"]
    when: Times = "always"

    def describe(self) -> str:
        return self.binds(False, f"enter {self.place} places {WHEN[self.when]}")


class Tax(Norm):
    """A levy: `rate` percent of each day's income, of wealth daily or of every sale (sales), or a
    flat `rate` a day for each head.
    """

    kind: Literal["tax"] = "tax"
    base: Literal["income", "wealth", "head", "sales"] = "income"
    rate: Percent
    resource: Wealth = "all"
    to: Literal["commons", "everyone", "poor", "old", "young", "deciders"] = "commons"

    def describe(self) -> str:
        what = {
            "income": f"{self.rate}% of the {stuff(self.resource)} they earn",
            "wealth": f"{self.rate}% of the {stuff(self.resource)} they hold",
            "sales": f"{self.rate}% of the price of the {wares(self.resource)} they sell",
            "head": f"{self.rate} {'money' if self.resource == 'all' else self.resource}",
        }[self.base]
        to = "the common store" if self.to == "commons" else WHO[self.to]
        return self.binds(True, f"hand {what} to {to}{' each day' * (self.base != 'sales')}")


class Cap(Norm):
    """Nobody keeps more than `limit`; the rest goes to the common store."""

    kind: Literal["cap"] = "cap"
    resource: Wealth = "money"
    limit: Amount

    def describe(self) -> str:
        what = f"{stuff(self.resource)} beyond {self.limit}"
        return self.binds(True, f"hand any {what} to the common store each day")


class Pool(Norm):
    """No private property: all of a resource goes to the common store each day."""

    kind: Literal["pool"] = "pool"
    resource: Wealth = "all"

    def describe(self) -> str:
        return self.binds(True, f"put all their {stuff(self.resource)} in the common store daily")


class Price(Setting):
    """A cap or floor on prices: `limit` money each or, if that is 0, `percent` of the usual price."""

    kind: Literal["price"] = "price"
    bound: Literal["cap", "floor"] = "cap"
    resource: Literal["all", "food", "goods"] = "all"
    limit: Amount = 0
    percent: Annotated[int, Field(ge=0, le=1000)] = 100

    @property
    def slot(self) -> str:
        return f"Price {self.bound} {self.resource}"

    def describe(self) -> str:
        limit = f"{self.limit} each" if self.limit else f"{self.percent}% of the usual price"
        side = "more" if self.bound == "cap" else "less"
        what = wares(self.resource).replace("and", "or")
        return f"No {what} can be sold for {side} than {limit}."


class Dividend(Base):
    """A daily payment, newly made or taken from the common store."""

    kind: Literal["dividend"] = "dividend"
    who: Who = "everyone"
    resource: Literal["food", "goods", "money"] = "money"
    amount: Amount
    source: Literal["new", "commons"] = "new"

    def describe(self) -> str:
        source = "from the common store" if self.source == "commons" else ""
        return sentence(f"{self.amount} {self.resource} a day is paid to", WHO[self.who], source)


class Allocation(Setting):
    """How the common store is shared out each morning (equally, unless this says otherwise)."""

    kind: Literal["allocation"] = "allocation"
    by: Literal["equal", "need", "output", "influence", "lottery", "kept"]

    def describe(self) -> str:
        how = {"equal": "shared equally", "kept": "kept, not shared"}
        return sentence("the common store is", how.get(self.by, f"shared by {self.by}"))


class Inheritance(Setting):
    """Who receives legacies and what the exiled leave behind (family, unless this says so)."""

    kind: Literal["inheritance"] = "inheritance"
    to: Literal["family", "commons", "everyone", "poor", "nobody"]

    def describe(self) -> str:
        to = {"commons": "the common store", "poor": WHO["poor"]}.get(self.to, self.to)
        return sentence("legacies and estates go to", to)


class Debt(Setting):
    """Interest on loans, and every how many days all debts are cancelled (0: never)."""

    kind: Literal["debt"] = "debt"
    interest: Percent = 10
    jubilee: Amount = 0

    def owed(self, lent: int) -> int:
        return round(lent * (1 + self.interest / 100))

    def describe(self) -> str:
        jubilee = f"and all debts are cancelled every {self.jubilee} days" if self.jubilee else ""
        return sentence(f"loans bear {self.interest}% interest", jubilee)


class Government(Setting):
    """Who votes on laws. A council (the most influential), a lottery or the top few by some
    measure have `seats`, filled anew every 15 days.

    `quorum` and `majority` are percentages.
    """

    kind: Literal["government"] = "government"
    deciders: Literal[
        "everyone", "council", "ruler", "lottery", "richest", "oldest", "youngest", "learned",
        "productive", "nobody",
    ] = "everyone"  # fmt: skip
    seats: Annotated[int, Field(ge=0, le=1000)] = 5
    quorum: Percent = 30
    majority: Percent = 50

    def describe(self) -> str:
        if self.deciders == "nobody":
            return "Nobody can make or repeal laws."
        if self.deciders == "ruler":
            return "One ruler, the most influential citizen at the start, decides the laws."
        seats = max(1, self.seats)
        who = {
            "everyone": "everyone",
            "council": f"a council of the {seats} most influential",
            "lottery": f"{seats} citizens drawn by lot",
            "learned": f"the {seats} most learned",
            "productive": f"the {seats} most productive",
        }.get(self.deciders, f"the {seats} {self.deciders}")
        need = "all" if self.majority == 100 else f"more than {self.majority}%"
        return f"Laws are decided by {who}: {self.quorum}% must vote, and {need} must agree."


class Rank(Setting):
    """What influence follows from, instead of public life alone."""

    kind: Literal["rank"] = "rank"
    by: Literal["output", "wealth", "age", "knowledge", "equal"]

    def describe(self) -> str:
        if self.by == "equal":
            return "Everyone has the same influence."
        return f"Influence follows {self.by}."


class Watch(Setting):
    """Official surveillance. total: every breach is seen; public: every breach away from home;

    private: none at home; none: only what witnesses report.
    """

    kind: Literal["watch"] = "watch"
    level: Literal["total", "public", "private", "none"]

    def describe(self) -> str:
        return {
            "total": "Every breach is seen, wherever it happens.",
            "public": "Every breach away from home is seen.",
            "private": "Nothing done at home is seen by the authorities.",
            "none": "No authority watches; only witnesses can report a breach.",
        }[self.level]


class Expose(Setting):
    """Makes something private plain to those nearby."""

    kind: Literal["expose"] = "expose"
    what: Literal["feelings", "thoughts", "whispers", "holdings", "votes"]

    @property
    def natural(self) -> bool:
        return self.what in ("feelings", "thoughts")

    @property
    def slot(self) -> str:
        return f"Expose {self.what}"

    def describe(self) -> str:
        return f"Everyone's {self.what} are plain to those nearby."


class Anonymity(Physics):
    """Nobody can be recognised from one day to the next, so no reputation forms."""

    kind: Literal["anonymity"] = "anonymity"

    def describe(self) -> str:
        return "Nobody has a name: no trust or grudge outlasts the day, and no rumour sticks."


class Reach(Physics):
    """How far public speech carries: to one listener, one place or the whole town."""

    kind: Literal["reach"] = "reach"
    speech: Literal["one", "place", "town"]

    def describe(self) -> str:
        far = {"one": "one listener", "place": "those nearby", "town": "the whole town"}
        return f"Public speech reaches {far[self.speech]}."


class Forgetting(Physics):
    """People forget everything older than `days`."""

    kind: Literal["memory"] = "memory"
    days: Annotated[int, Field(ge=1, le=3650)]

    def describe(self) -> str:
        return f"Events, rumours, grudges and acquaintances are forgotten after {span(self.days)}."


class Arms(Setting):
    """Who carries a weapon; all others are disarmed."""

    kind: Literal["arms"] = "arms"
    who: Literal["nobody", Who]

    def describe(self) -> str:
        if self.who == "nobody":
            return "Nobody has a weapon."
        return f"Weapons are carried by {WHO[self.who]}."


class Plenty(Physics):
    """Scarcity or abundance: what work yields, or what a person needs, as a percent of normal."""

    kind: Literal["plenty"] = "plenty"
    of: Literal["yield", "need"] = "yield"
    resource: Wealth = "all"
    percent: Annotated[int, Field(ge=0, le=1000)]

    @property
    def slot(self) -> str:
        return f"Plenty {self.of} {self.resource}"

    def describe(self) -> str:
        verb = "Work yields" if self.of == "yield" else "People need"
        return f"{verb} {self.percent}% of the usual {stuff(self.resource)}."


class Ranking(Setting):
    """The order of the online feed: newest first, most liked first, or like-minded first."""

    kind: Literal["ranking"] = "ranking"
    by: Literal["time", "engagement", "stance"]

    def describe(self) -> str:
        return {
            "time": "The feed shows only the accounts that one follows, newest first.",
            "engagement": "The feed shows first what gets the most reactions.",
            "stance": "The feed shows first what the reader already agrees with.",
        }[self.by]


class Bylines(Setting):
    """Online posts: a name is required (no anonymous posts), or every name is hidden."""

    kind: Literal["bylines"] = "bylines"
    names: Literal["required", "hidden"]

    def describe(self) -> str:
        if self.names == "hidden":
            return "No post online shows its author's name."
        return "Every post online carries its author's name."


AnyClause = (
    Conduct | Truth | Curfew | Closed | Tax | Cap | Pool | Dividend | Allocation | Inheritance
    | Debt | Government | Rank | Watch | Expose | Anonymity | Reach | Forgetting | Arms | Plenty
    | Price | Ranking | Bylines
)  # fmt: skip
Clause = Annotated[AnyClause, Field(discriminator="kind")]
CLAUSE: TypeAdapter[AnyClause] = TypeAdapter(Clause)
KINDS: dict[str, type[Base]] = {k.model_fields["kind"].default: k for k in get_args(AnyClause)}
