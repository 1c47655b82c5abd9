"""What the documents hold for one entity's prompts, within what it can know."""

from mirosociety.knowledge.canon import Canon, Fact
from mirosociety.knowledge.index import Index


def excerpts(index: Index, cue: str, entity: int, most: int) -> list[str]:
    """The passages that bear most on `cue`, each as one line."""
    return [" ".join(hit.passage.prose.split()) for hit in index.search(cue, most, known_to=entity)]


def own_facts(canon: Canon, entity: int, most: int) -> list[Fact]:
    """What an entity did, underwent or believes, and knows of: an even sample, in order."""
    facts = [
        fact
        for fact in canon.facts
        if entity in (*fact.entities, fact.believer) and not fact.hidden_from(entity)
    ]
    return facts[:: len(facts) // most + 1]
