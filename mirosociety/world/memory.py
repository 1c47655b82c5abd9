"""What a citizen keeps: a working window that fades, and a few memories for life."""

from mirosociety.world.state import Citizen, Memory

WINDOW = 16
CORE = 10
HEARSAY = 5
FADE = 0.06  # the weight that a memory in the window loses each round
LASTING_FADE = 0.002


def vividness(memory: Memory, round: int) -> float:
    return memory.weight - FADE * (round - memory.round)


def lasting(memory: Memory, round: int) -> float:
    """Of one kept for life: for a month or so it outshines the small talk of two days before."""
    return max(0.3 * memory.weight, 0.65 * memory.weight - LASTING_FADE * (round - memory.round))


def keep_for_life(citizen: Citizen, memory: Memory) -> None:
    if all(kept.text != memory.text for kept in citizen.core):
        citizen.core.append(memory)
    if len(citizen.core) > CORE:
        citizen.core.remove(min(citizen.core, key=lambda m: m.weight + LASTING_FADE * m.round))


def tidy(citizen: Citizen, round: int) -> None:
    if len(citizen.recent) > WINDOW:
        vivid = sorted(citizen.recent, key=lambda memory: vividness(memory, round))[-WINDOW:]
        citizen.recent = sorted(vivid, key=lambda memory: memory.round)
    for claim in list(citizen.heard)[:-HEARSAY]:
        del citizen.heard[claim]
