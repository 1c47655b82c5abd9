"""What the documents and the story have established, which all new narration must keep to."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Annotated, Self

from pydantic import Field, TypeAdapter

from mirosociety.genesis.portraits import labelled
from mirosociety.knowledge import extraction
from mirosociety.knowledge.canon import FOR_GOOD, ONE_AT_A_TIME, Fact, Passage, When
from mirosociety.knowledge.extraction import Notes
from mirosociety.knowledge.index import NOW, Index, index_from
from mirosociety.knowledge.merging import Names, absorb, differ
from mirosociety.knowledge.recall import excerpts
from mirosociety.llm import Client, Prompt, Rows
from mirosociety.minds import briefing
from mirosociety.store.record import Record
from mirosociety.world.clock import day_of
from mirosociety.world.scenario import shorten

SOURCE = "the story"
MOST_TOLD, MOST_CHECKED, MOST_FOUND = 12, 20, 6  # facts: for the narrator, its check, a search
KIN = ("has father", "has mother", "is married to", "is kin of")
# In the order in which a mistake about them would jar.
LASTING = (*dict.fromkeys(("has status", "lives in", *KIN, *ONE_AT_A_TIME, "is", "owns")),)
VOICE = 350  # characters of a passage
CHECK = (
    "contradicts: the numbers of the established facts that the passage cannot be squared with, or"
    " none. What happened overrules them, so keeping to that is no contradiction, nor is a change that"
    " the passage tells of, nor what someone says or thinks."
)


class Review(Notes):
    contradicts: Annotated[list[int], Rows(0, MOST_CHECKED)] = Field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Player:
    citizen: int
    name: str


@dataclass(frozen=True, slots=True)
class Entry:
    """A piece of narration that was kept, with the notes taken on it."""

    round: int
    text: str
    notes: Notes
    player: Player | None = None  # who alone was told it

    @property
    def passage(self) -> Passage:
        return _passage(self.round, self.text, self.player)


SCENES = TypeAdapter(dict[int, Notes])  # by round; the record has their text
TURNS = TypeAdapter(list[Entry])  # stored apart, since they go into no fork or ZIP


class Ledger:
    """It adds to a canon of its own, so that nothing from the narrator can reach a citizen."""

    def __init__(self, record: Record, index: Index) -> None:
        self._record, self.index = record, index
        self._entries: dict[int, Entry] = {}  # by their passage
        # A fork inherits notes from after its parting, and a crash can leave some with no scene.
        scenes = record.scenes(0, record.last_scene()[0])
        noted = SCENES.validate_json(record.fact("ledger") or "{}")
        entries = [Entry(at, scenes[at], notes) for at, notes in noted.items() if scenes.get(at)]
        entries += TURNS.validate_json(record.fact("visit ledger") or "[]")
        self._learn(*sorted(entries, key=lambda entry: entry.round))

    @classmethod
    def of(cls, record: Record) -> Self | None:
        """Only a run that was made from documents has one."""
        stored = record.fact("canon")
        return cls(record, index_from(stored, record.embedding)) if stored else None

    async def tell(
        self, client: Client, prompt: Prompt, round: int, player: Player | None = None
    ) -> str | None:
        """Narration that has passed its check: a draft that fails gets one more try.

        All of the ledger checks what a `player` is told, but only what they know goes into it.
        """
        entry = await self._write(client, prompt, round, player)
        if entry:
            self._learn(entry)
        entries = self._entries.values()
        if player:
            turns = [it for it in entries if it.player]
            self._record.set_fact("visit ledger", TURNS.dump_json(turns).decode())
        else:
            noted = {it.round: it.notes for it in entries if not it.player}
            self._record.set_fact("ledger", SCENES.dump_json(noted).decode())
        return entry.text if entry else None

    async def _write(
        self, client: Client, prompt: Prompt, round: int, player: Player | None
    ) -> Entry | None:
        canon = self.index.canon
        about = "\n".join(line for line in prompt.user.splitlines() if line.lstrip()[:2] == "- ")
        voices = (
            excerpts(self.index, about, canon.entity_of(player.citizen), 1)
            if player
            else [hit.passage.prose for hit in self.index.search(about, 1, When())]
        )
        known = [it for it in self._established(about) if self._knows(player, it)][:MOST_TOLD]
        user = briefing.paragraphs(
            *(
                f"For its voice alone, a passage of the source: {shorten(it, VOICE)}"
                for it in (" ".join(voice.split()) for voice in voices)
            ),
            *(f"Established: {canon.stated(fact)}" for fact in known),
            "Where the events below differ from that, follow the events." * bool(known),
            "Give no secret away, unless the events do." * any(fact.secret for fact in known),
            prompt.user,
        )
        for _ in range(2):
            if not (draft := await client.write(replace(prompt, user=user))):
                break
            notes, broken = await self._review(client, _passage(round, draft, player), about)
            if not notes:
                break
            if not broken:
                return Entry(round, labelled(draft, canon), notes, player)
            user = briefing.paragraphs(
                user,
                "A first draft contradicted what is established, so add less of your own.",
                *(f"Keep to this: {it.text}" for it in broken if self._knows(player, it)),
            )
        return None

    def _established(self, about: str, *context: str) -> list[Fact]:
        """The facts that a search finds, then how things stand with those whom each text names."""
        hits = self.index.search(about, MOST_FOUND)
        facts = [fact for hit in hits for fact in hit.facts[:2]][:MOST_FOUND]
        facts += [fact for text in (about, *context) for fact in self._standing(text)]
        return [*{id(fact): fact for fact in facts}.values()]

    def _standing(self, text: str) -> list[Fact]:
        """One fact of each person in turn, so that none of them crowds the others out."""
        canon, text = self.index.canon, text.casefold()
        lasting = [it for it in reversed(canon.facts) if it.relation in LASTING and it.holds(NOW)]
        lasting.sort(key=lambda fact: LASTING.index(fact.relation))

        def of(id: int) -> list[Fact]:
            """With whether their kin live, since "her father" names nobody."""
            kin = {it.object for it in lasting if it.subject == id and it.relation in KIN}
            return [
                it
                for it in lasting
                if it.subject == id or (it.subject in kin and it.relation == "has status")
            ]

        each = [
            of(id)
            for id, entity in enumerate(canon.entities)
            if any(name.casefold() in text for name in entity.spellings)
        ]
        return [fact for turn in zip_longest(*each) for fact in turn if fact]

    def _knows(self, player: Player | None, fact: Fact) -> bool:
        if player is None:
            return True
        if entry := self._entries.get(fact.passage):
            return entry.player == player
        return not fact.hidden_from(self.index.canon.entity_of(player.citizen))

    async def _review(
        self, client: Client, draft: Passage, events: str
    ) -> tuple[Notes | None, list[Fact]]:
        """Notes on a draft, and the facts that the model or code finds it to contradict."""
        canon = self.index.canon
        # A draft may call someone "you" or "the keeper", whom only its heading or the events name.
        bearing = self._established(draft.text, draft.heading, events)
        truths = [fact for fact in bearing if fact.believer is None][:MOST_CHECKED]
        user = briefing.paragraphs(
            *(f"Established fact {n}: {fact.text}" for n, fact in enumerate(truths, 1)),
            f"What happened:\n{events}",
            "Take notes on this passage alone, and only of what will still be so tomorrow:",
            extraction.numbered([draft]),
        )
        review = await client.ask(
            Prompt("notes", f"{extraction.GUIDE}\n{CHECK}", user, 1200), Review
        )
        if not review:
            return None, []
        broken = [fact for n, fact in enumerate(truths, 1) if n in review.contradicts]
        names = Names(canon.entities)
        for said in review.facts:
            if said.relation in FOR_GOOD and not said.believer:
                matter = (names.find(said.subject), said.relation, None, None)
                broken += [
                    fact
                    for fact in canon.facts
                    if (fact.subject, fact.relation, fact.believer, fact.until) == matter
                    and fact not in broken
                    and differ(
                        fact, replace(fact, object=names.find(said.object), value=said.object)
                    )
                ]
        # A model may copy out an established fact, and a secret would then pass for told.
        copied = {fact.text for fact in truths}
        new = [said for said in review.facts if said.text not in copied]
        return Notes(entities=review.entities, facts=new), broken

    def _learn(self, *entries: Entry) -> None:
        canon = self.index.canon
        for entry in entries:
            self._entries[id := len(canon.passages)] = entry
            canon.passages.append(entry.passage)
            absorb(canon, [(range(id, id + 1), entry.notes)])
        self.index.catch_up()


def _passage(round: int, text: str, player: Player | None) -> Passage:
    heading = f"Day {day_of(round)}" + (f", where “you” is {player.name}" if player else "")
    return Passage(SOURCE, heading, text, day_of(round))
