"""Connected rooms, notes that last, and tasks that take several people at once."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Any

from pydantic import BaseModel, Field

from mirosociety.arenas.acting import Turn
from mirosociety.arenas.arena import Arena, action
from mirosociety.arenas.idling import set_off
from mirosociety.arenas.workshop_plan import FloorPlan
from mirosociety.law.regard import bond, feel
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import day_of
from mirosociety.world.events import Event, Line, roll_call
from mirosociety.world.luck import Luck
from mirosociety.world.results import Result
from mirosociety.world.scenario import shorten
from mirosociety.world.state import Citizen, Place, State

WALL = 12  # notes in a room; one more covers the oldest
NOTES_SHOWN, TASKS_SHOWN, NOTE_LENGTH = 3, 4, 160  # in a prompt
WAGE = 2  # for each unit of effort, paid when the task is done


class WallNote(BaseModel):
    day: int
    author: int | None  # none if it was written under anonymity
    text: str


class Progress(BaseModel):
    shares: dict[int, int] = {}  # the effort of each who helped
    crew: list[int] = []  # in this round
    done: int | None = None  # the day


class Floor(BaseModel):
    places: list[int] = []  # of each room
    notes: list[list[WallNote]] = []  # in each room
    tasks: list[Progress] = []


@dataclass(slots=True)
class Job:
    id: int
    name: str
    place: int
    way: int  # the door that leads towards it
    hands: int
    left: int | None  # effort, which only those in its room can see


@dataclass(slots=True)
class Surroundings:
    look: str
    doors: list[int]
    notes: list[str]
    jobs: list[Job]  # those that can be worked on now


class Workshop(Arena[FloorPlan, Floor]):
    """People go from door to door, and a task moves only while enough of them work on it together."""

    name = "workshop"
    Parameters, Data = FloorPlan, Floor
    replaces = ("town",)  # whose people go anywhere, doors or no doors

    def found(self, state: State) -> None:
        floor, plan = self.data(state), self.parameters
        named = {place.name: place.id for place in state.places.values()}
        for room in plan.rooms:
            id = named.get(room.name) or max(state.places) + 1
            state.places.setdefault(id, Place(id, room.name, "public"))
            floor.places.append(id)
        floor.notes, floor.tasks = [[] for _ in plan.rooms], [Progress() for _ in plan.tasks]
        for citizen in state.residents:
            citizen.place = floor.places[0]
        state.pressure = None  # its blights and floods are a town's

    def whereabouts(self, stage: Stage) -> Callable[[Citizen], int]:
        places = self.data(stage.state).places
        return lambda citizen: citizen.place if citizen.place in places else places[0]

    def _hands(self, state: State, task: int) -> int:
        """A task never needs more people than there are."""
        return min(self.parameters.tasks[task].hands, len(state.residents))

    def ready(self, floor: Floor) -> list[int]:
        tasks = self.parameters.tasks
        done = {task.name for task, work in zip(tasks, floor.tasks, strict=True) if work.done}
        return [
            n for n, task in enumerate(tasks) if task.name not in done and done >= {*task.after}
        ]

    def _left(self, floor: Floor, task: int) -> int:
        return self.parameters.tasks[task].effort - sum(floor.tasks[task].shares.values())

    def perceive(self, stage: Stage, citizen: Citizen) -> Surroundings:
        state, floor, plan = stage.state, self.data(stage.state), self.parameters
        if citizen.place not in floor.places:  # sent home, by a rule or a closure
            return Surroundings("", [], [], [])
        here = floor.places.index(citizen.place)
        ways, jobs = plan.ways(here), []
        for n in self.ready(floor):
            room = plan.room_of(task := plan.tasks[n])
            left = self._left(floor, n) if room == here else None
            place, way = floor.places[room], floor.places[ways[room]]
            jobs.append(Job(n + 1, task.name, place, way, self._hands(state, n), left))
        notes = [
            f"{stage.as_known([note.author or 'Someone'], citizen)}, day {note.day}: “{note.text}”"
            for note in floor.notes[here]
        ]
        doors = [state.places[floor.places[room]] for room in plan.doors[here]]
        # Whoever goes through arrives next round, when a closure that ends with this one is over.
        open_doors = [place.id for place in doors if place.closed_until <= state.round]
        return Surroundings(plan.rooms[here].look, open_doors, notes, jobs)

    def brief(self, view: View) -> list[str]:
        around, names = view.sights[self.name], {place.id: place.name for place in view.places}

        def entry(job: Job) -> str:
            far = f"in {names.get(job.place, 'a closed room')}, by door {job.way}"
            where = far if job.left is None else f"here, {job.left} effort left"
            return f"{job.id} {job.name} ({where}; takes {job.hands} at once)"

        jobs = sorted(around.jobs, key=lambda job: job.left is None)[:TASKS_SHOWN]
        notes = [shorten(note, NOTE_LENGTH) for note in around.notes[-NOTES_SHOWN:]]
        return [
            shorten(around.look, NOTE_LENGTH),
            f"Tasks: {'; '.join(map(entry, jobs))}." * bool(jobs),
            f"Notes on the wall: {' '.join(notes)}" * bool(notes),
        ]

    def _here(self, view: View) -> list[Job]:
        return [job for job in view.sights[self.name].jobs if job.left is not None]

    def _manned(self, view: View) -> list[Job]:
        return [job for job in self._here(view) if job.hands <= 1 + len(view.company)]

    def _calling(self, view: View) -> Job | None:
        """Most make for the first task on the list; the unruly pick their own."""
        jobs: list[Job] = view.sights[self.name].jobs
        own = (view.me.id + day_of(view.round) // 2) * (view.me.traits.conformity < 0.4)
        return jobs[own % len(jobs)] if jobs else None

    def _doors(self, view: View) -> list[int]:
        return list(view.sights[self.name].doors)

    def _restless(self, view: View) -> float:
        job = self._calling(view)
        return 2.0 if job and job.left is None and not self._manned(view) else 0.08

    def _route(self, view: View, luck: Luck) -> dict[str, Any]:
        if (job := self._calling(view)) and job.way in self._doors(view):
            return {"target": job.way, "thought": f"They will want me for {job.name}."}
        return {"thought": "I need to stretch my legs."}

    def _signs(self, view: View) -> str:
        return ", ".join(f"{p.id} {p.name}" for p in view.places if p.id in self._doors(view))

    @action("Go", targets=_doors, menu=_signs, urge=_restless, pick=_route, counts_as="move")
    def go(self, turn: Turn, target: int) -> Event:
        """Pass through a door, to be in the next room when the next round begins."""
        room = turn.state.places[target]
        set_off(turn, room)
        return turn.tell(0.1, "{a} went through to {room}.", "{a} made for {room}.", room=room.name)

    @action(
        "Look",
        "through the doors",
        urge=0.06,
        counts_as="observe",
        available=lambda self, view: bool(self._doors(view)),
    )
    def look(self, turn: Turn) -> Event:
        """See who is in each room beside this one, and how far its work has come."""
        state, floor, seen = turn.state, self.data(turn.state), Line()
        for door in self._doors(turn.view):
            people = [citizen.id for citizen in state.residents if citizen.place == door]
            seen += [f" In {state.places[door].name}: ", *(roll_call(people[:3]) or ["nobody"])]
            seen += [f" and {len(people) - 3} more"] * (len(people) > 3)
            for job in turn.view.sights[self.name].jobs:
                if job.place == door:
                    seen.append(f"; {job.name} needs {self._left(floor, job.id - 1)} more effort")
            seen.append(".")
        return turn.tell(0.25, "{a} looked through the doors.{seen}", to=(), words="", seen=seen)

    def _short_handed(self, view: View) -> float:
        waiting = self._here(view) and not self._manned(view)
        written = self._plea(view) in "".join(view.sights[self.name].notes)
        return 0.3 if waiting and not written else 0

    def _plea(self, view: View) -> str:
        if job := next(iter(self._here(view)), None):
            return f"It takes {job.hands} of us for {job.name}. If you are reading this, stay."
        return view.me.beliefs[0] if view.me.beliefs else "I came by."

    @action(
        "Leave a note",
        "they stay on this room's wall",
        available=lambda self, view: bool(self._doors(view) or self._here(view)),
        urge=_short_handed,
        pick=lambda self, view, luck: {
            "words": self._plea(view),
            "thought": "Someone will see it.",
        },
        counts_as="note",
    )
    def write(self, turn: Turn, words: Annotated[str, Field(min_length=1)]) -> Event:
        """Leave a note that all who come to the room can read. A wall holds the latest twelve."""
        floor, me = self.data(turn.state), turn.actor
        wall = floor.notes[floor.places.index(me.place)]
        wall.append(
            WallNote(day=day_of(turn.state.round), author=turn.stage.known(me.id), text=words)
        )
        del wall[:-WALL]
        return turn.tell(0.35, "{a} left a note in {place}.")

    def _diligence(self, view: View) -> float:
        traits = view.me.traits
        return 0.8 + 1.5 * (traits.ambition + traits.conformity) if self._manned(view) else 0.1

    @action(
        "Help with a task",
        targets=lambda self, view: [job.id for job in self._here(view)],
        menu=lambda self, view: "task",
        urge=_diligence,
        pick=lambda self, view, luck: {
            "target": (self._manned(view) or self._here(view))[0].id,
            "thought": "It will not do itself.",
        },
        serves=("provide", "help", "obey"),
        counts_as="work",
    )
    def help(self, turn: Turn, target: int) -> Event:
        """Put one effort into a task in this room. It counts only if enough others do so too."""
        self.data(turn.state).tasks[target - 1].crew.append(turn.actor.id)
        task = self.parameters.tasks[target - 1].name
        return turn.tell(0.15, "{a} lent a hand with {task}.", "{a} set to {task}.", task=task)

    def close(self, stage: Stage) -> None:
        state, floor = stage.state, self.data(stage.state)
        for n, (task, work) in enumerate(zip(self.parameters.tasks, floor.tasks, strict=True)):
            crew, work.crew = [state.citizens[id] for id in work.crew], []
            if len(crew) >= self._hands(state, n):
                self._advance(stage, floor, n, crew)
            elif crew:
                template = "{a} could not get on with {task}: it takes {hands} at once, and there were {n}."
                stage.tell(
                    "short",
                    0.35,
                    template,
                    crew[0],
                    to=crew,
                    task=task.name,
                    hands=str(self._hands(state, n)),
                    n=str(len(crew)),
                )
                for citizen in crew:
                    feel(citizen, mood=-0.1)

    def _advance(self, stage: Stage, floor: Floor, n: int, crew: list[Citizen]) -> None:
        state, task, work = stage.state, self.parameters.tasks[n], floor.tasks[n]
        for citizen in crew[: self._left(floor, n)]:
            work.shares[citizen.id] = work.shares.get(citizen.id, 0) + 1
        for one, other in combinations(crew[: task.hands + 2], 2):
            bond(stage, one, other, 0.04)
        if self._left(floor, n):
            return
        work.done = day_of(state.round)
        foremost = state.citizens[max(work.shares, key=work.shares.__getitem__)]
        template = (
            "Word went round that {task} was finished, and that nobody had done more than {a}."
        )
        event = stage.tell("finished", 0.8, template, foremost, to=state.residents, task=task.name)
        for id, effort in work.shares.items():
            stage.pay(event, state.citizens[id], "money", WAGE * effort)
            feel(state.citizens[id], mood=0.2)
        stage.credit(event, foremost, 2)

    def ending(self, state: State) -> str:
        tasks = self.data(state).tasks
        return "Every task was finished." * (bool(tasks) and all(work.done for work in tasks))

    def measure(self, state: State) -> dict[str, float]:
        done = sum(sum(work.shares.values()) for work in self.data(state).tasks)
        return {"progress": done / max(1, sum(task.effort for task in self.parameters.tasks))}

    def results(self, state: State) -> list[Result]:
        rows = [
            [
                task.name,
                f"{sum(work.shares.values())} of {task.effort}",
                f"day {work.done}" if work.done else "no",
                ", ".join(
                    f"{state.name(id)} {work.shares[id]}"
                    for id in sorted(work.shares, key=lambda id: -work.shares[id])[:3]
                ),
            ]
            for task, work in zip(self.parameters.tasks, self.data(state).tasks, strict=True)
        ]
        return (
            [Result("The work", ["Task", "Effort", "Finished", "Did most"], rows)] if rows else []
        )
