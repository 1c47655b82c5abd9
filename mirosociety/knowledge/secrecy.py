"""Who may be shown a passage's own words. Notes mark a secret once, but its scene runs on."""

from mirosociety.knowledge.canon import Canon, Fact
from mirosociety.knowledge.index import Index

REACH = 2  # passages on either side of one that gives a secret away


def closed_to(canon: Canon, entity: int) -> set[int]:
    """The passages in and around whatever is kept from that entity, or from NOBODY."""
    kept = {fact.passage for fact in canon.facts if fact.secret and fact.hidden_from(entity)}
    return {
        near
        for id in kept
        for near in range(max(0, id - REACH), min(len(canon.passages), id + REACH + 1))
        if canon.passages[near].source == canon.passages[id].source
    }


def excerpts(index: Index, cue: str, entity: int, most: int) -> list[str]:
    """The passages that bear most on `cue`, of those that the entity may be shown."""
    closed = closed_to(index.canon, entity)
    hits = index.search(cue, most + len(closed), known_to=entity)
    return [" ".join(hit.passage.text.split()) for hit in hits if hit.id not in closed][:most]


def own_facts(canon: Canon, entity: int, most: int) -> list[Fact]:
    """What an entity did, underwent or believes, and knows of: an even sample, in order."""
    facts = [
        fact
        for fact in canon.facts
        if entity in (*fact.entities, fact.believer) and not fact.hidden_from(entity)
    ]
    return facts[:: len(facts) // most + 1]
