"""Our own arenas pass the checks, and each check can fail."""

import pytest

from mirosociety.arenas.playbill import BUILT_IN, TOOLS
from mirosociety.conformance import check
from mirosociety.genesis.scenario_file import PRESETS, preset
from mirosociety.reference import reference
from tests.arenas.stages import staged, toy
from tests.towns import ROOT


@pytest.mark.parametrize("id", PRESETS)
def test_a_preset_conforms(id):
    assert check(preset(id)) == []


def test_every_built_in_arena_is_in_a_preset():
    staged = {venue.name for id in PRESETS for venue in preset(id).arenas}
    assert staged == BUILT_IN.keys() - {TOOLS}  # which only a run's starter adds


def test_the_reference_is_current():
    written = (ROOT / "docs/actions.md").read_text("utf-8")
    assert written == reference(map(preset, PRESETS)), "mirosociety actions > docs/actions.md"


def doing(*lines, options="", arguments=""):
    body = "".join(f"    {line}\n" for line in lines)
    return f"@action('', 'Go.', urge=9{options})\ndef go(self, turn{arguments}):\n{body}    return self.log(turn)\n"


EAVESDROPPING = """
def perceive(self, stage, citizen): return list(self.data(stage.state).entries[-9:])
def brief(self, view): return [str(view.sights['toy'])]
"""
FAULTS = [
    ("@action()\ndef go(self, turn): return self.log(turn)", "declarations: “go” has no docstring"),
    (doing(options=", counts_as='dance'"), "declarations: no clause knows the deed “dance”"),
    ("class Data(BaseModel):\n    seen: set[str] = set()", "declarations: “toy” keeps a set"),
    ("def perceive(self, stage, citizen): return {'all': stage.state}", "minds: a citizen perceives a whole State"),
    ("def perceive(self, stage, citizen): return stage.state.residents", "minds: a citizen perceives a whole Citizen"),
    ("def perceive(self, stage, citizen): citizen.mood = 0.123", "minds: perceiving or choosing changed"),
    ("def brief(self, view): return ['long ' * 2000]", "minds: a prompt has more than"),
    (doing(arguments=", far: int"), "minds: in instinct's “go”, far is required"),
    (doing().replace("9", "float('nan')"), "minds: the urge to “go”"),
    (doing("self.log(turn)", "raise Refused('no')"), "refusals: “go” changed the state and then refused"),
    (doing("1 / (amount + 1)", arguments=", amount: int = 1"), "refusals: ZeroDivisionError"),
    (doing("return None"), "refusals: TypeError: The action “go” must return the event"),
    (doing("turn.actor.holdings['money'] += 1"), "record: money changed hands without stage.move"),
    (doing("return turn.stage.tell('go', 0.1, 'It is {n}.', n=500)"), "record: “go” has a number where"),
    (doing("return turn.tell(5, '{a} won.')"), "record: the weight of “go”"),
    ("def measure(self, state): return {'size': 12}", "record: a metric is not from 0 to 1"),
    ("def results(self, state): return [Result('Sums', ['n'], [[1]])]", "record: “Sums” needs a text"),
    (doing("self.log(turn, turn.choice.thought)") + EAVESDROPPING, "secrets: a secret of “go”"),
    (doing("self.log(turn, random.random())"), "snapshots: round 1 went two ways"),
    (doing("self.log(turn, setattr(self, 'n', getattr(self, 'n', 0) + 1), self.n)"), "snapshots: round 1"),
]  # fmt: skip


@pytest.mark.parametrize(("body", "fault"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_found(install, body, fault):
    install(toy(body), toy="plugin:Toy")
    faults = check(staged(), rounds=3)
    assert any(found.startswith(fault) for found in faults), faults
