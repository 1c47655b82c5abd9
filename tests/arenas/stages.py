"""Societies to test arenas in."""

from textwrap import dedent, indent

from mirosociety.conformance import probes
from mirosociety.engine.founding import found
from mirosociety.genesis.casting import draw_cast
from mirosociety.genesis.scenario_file import preset, read_scenario, with_parameters
from mirosociety.world.scenario import Scenario
from tests.towns import play

HEAD = """
import random
from datetime import date
from typing import Annotated, Literal
from pydantic import BaseModel, Field
from mirosociety.arenas import *

class Knobs(Part):
    size: int = 3
    rate: float = 0.5
    loud: bool = False

class Log(BaseModel):
    entries: list = []

class Toy(Arena):
    name = "toy"
    Parameters, Data = Knobs, Log

    def log(self, turn, *values):
        self.data(turn.state).entries.append([repr(value) for value in values])
        return turn.tell(0.3, "{a} did it.")

"""


def toy(body):
    """The source of an arena with these members."""
    return HEAD + indent(dedent(body), "    ")


def staged(text="", arenas="[toy]"):
    return read_scenario(f"arenas: {arenas}\n{dedent(text).lstrip()}".encode())


def scripted(id, *settings, script=(), **more):
    scenario = with_parameters(preset(id), settings)
    return Scenario.model_validate({**dict(scenario), "script": script, **more})


def begin(scenario, population=None, seed=1):
    cast = draw_cast(scenario, population or scenario.usual_population, seed)
    return found(scenario.model_copy(update={"cast": cast}), seed)


def play_out(state, choose=None, days=40):
    """The events of every day until an arena ends the run."""
    events = []
    while not state.ending and state.round < 3 * days:
        events += play(state, 3, choose)
    return events


def prompts(state):
    """What each citizen would be asked in the next round."""
    return {view.me.id: probes.prompt(view) for view in probes.views(probes.next_stage(state))}
