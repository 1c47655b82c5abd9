"""What an experiment found, as pandas frames and in words."""

from collections import Counter
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any, Self

import pandas as pd

from mirosociety.exports.markup import cell
from mirosociety.lab.inference import ALPHA, NO_EFFECT, critical, paired
from mirosociety.lab.plan import Plan
from mirosociety.lab.probing import Answer
from mirosociety.lab.trial import Outcome, version
from mirosociety.release import VERSION
from mirosociety.report.findings import counted
from mirosociety.store.replies import Usage

RUN = ["arm", "seed"]
TABLES = ("effects", "table", "runs", "bands", "answers")
DIGITS = 9  # a difference smaller than this is the rounding of a mean


@dataclass(frozen=True, repr=False)
class Result:
    plan: Plan
    outcomes: dict[tuple[str, int], Outcome]  # by arm and seed
    model: str | None  # none when instinct decided
    usage: Usage

    @property
    def control(self) -> str:
        return next(iter(self.plan.arms))

    def against(self, control: str) -> Self:
        """With another arm as the control. Nothing is played."""
        return replace(self, plan=self.plan.against(control))

    @cached_property
    def days(self) -> pd.DataFrame:
        """A row for each day of each run, and a column for each metric that all runs have.

        A game that ends early keeps its last values.
        """
        rows = [
            {"arm": arm, "seed": seed, "day": day, **outcome.metrics[min(day, last)]}
            for (arm, seed), outcome in self.outcomes.items()
            for last in [max(outcome.metrics)]
            for day in range(self.plan.first_day, self.plan.days + 1)
        ]
        return pd.DataFrame(rows).dropna(axis="columns")

    @property
    def metrics(self) -> list[str]:
        return list(self.days.columns.drop([*RUN, "day"]))

    @cached_property
    def runs(self) -> pd.DataFrame:
        """A row for each run: its metrics, its events counted by kind and its probe's shares."""
        played = self.days[self.days.day > self.plan.first_day].groupby(RUN, sort=False)
        measured = played.mean() if self.plan.measure == "mean" else played.last()
        outcomes = self.outcomes.values()
        named = {
            name.removeprefix("events.")
            for name in self.plan.outcomes
            if name.startswith("events.")
        }
        for kind in sorted(named.union(*(outcome.events for outcome in outcomes))):
            measured = measured.assign(**{f"events.{kind}": [o.events[kind] for o in outcomes]})
        measured = measured.assign(rules_repealed=[outcome.repealed for outcome in outcomes])
        for option in self.plan.probe.options if self.plan.probe else ():
            shares = [fmean([a.option == option for a in o.answers] or [0]) for o in outcomes]
            measured = measured.assign(**{f"probe.{option}": shares})
        return measured.drop(columns="day").reset_index()

    @cached_property
    def table(self) -> pd.DataFrame:
        """Tidy: arm, seed, day, outcome, value. A row with no day is for its whole run."""
        daily = self.days.melt([*RUN, "day"], var_name="outcome")
        whole = self.runs.melt(RUN, var_name="outcome")
        return pd.concat([daily, whole], ignore_index=True).astype({"day": "Int64"})

    @cached_property
    def effects(self) -> pd.DataFrame:
        """Each arm against the control, seed by seed, in each outcome that was named."""
        tested = self._tested()
        arms, control = list(self.plan.arms)[1:], self._of(self.control)
        comparisons = len(arms) * len(tested)
        return pd.DataFrame(
            {
                "arm": arm,
                "outcome": name,
                "control": control[name].mean(),
                "mean": values.mean(),
                **asdict(paired((values - control[name]).round(DIGITS).tolist(), comparisons)),
            }
            for arm in arms
            for name, values in self._of(arm)[tested].items()
        )

    @cached_property
    def bands(self) -> pd.DataFrame:
        """Day by day, each arm's mean and its paired effect, with 95% bands for that day alone."""
        values = self.days.melt([*RUN, "day"], var_name="metric", value_name="mean")
        control = values[values.arm == self.control].drop(columns="arm")
        pairs = values.merge(control, on=["seed", "day", "metric"], suffixes=("", "_control"))
        pairs["effect"] = pairs["mean"] - pairs.mean_control
        seeds = pairs.groupby(["arm", "metric", "day"], sort=False)[["mean", "effect"]]
        bands, half = seeds.mean(), seeds.sem() * critical(ALPHA, self.plan.seeds - 1)
        return bands.join(
            [(bands - half).add_suffix("_low"), (bands + half).add_suffix("_high")]
        ).reset_index()

    @cached_property
    def answers(self) -> pd.DataFrame:
        rows = [(*run, *answer) for run, it in self.outcomes.items() for answer in it.answers]
        return pd.DataFrame(rows, columns=[*RUN, *Answer._fields])

    @property
    def decisions(self) -> dict[str, int]:
        return dict(sum((Counter(it.decisions) for it in self.outcomes.values()), Counter()))

    @property
    def notes(self) -> list[str]:
        """How it was made, and what it cannot show."""
        plan, decisions = self.plan, self.decisions
        mind = "Instinct decided, with no model: this shows the rules' mechanics, not a model's judgement."
        if self.model:
            mind = (
                f"The model {self.model} made {decisions.get('model', 0):,} decisions and failed at"
                f" {decisions.get('failed', 0):,}; instinct made {decisions.get('instinct', 0):,}."
            )
        measure = "its mean over the days" if plan.measure == "mean" else "its last value"
        tests = len(self.effects)
        widened = f"are widened for {tests} comparisons" if tests > 1 else "need no widening"
        return [
            mind,
            f"{plan.seeds} seeds of {counted(plan.length, 'day')}, with no outside pressure."
            f" A metric is {measure}. The 95% intervals {widened}.",
            *self._lawmaking(),
            *(
                f"Instinct cannot feel this, so it was not tested: {words}"
                for words in plan.unfelt()
            ),
            *(
                f"“{arm}” played exactly as “{self.control}” did: its difference never came into play."
                for arm in list(plan.arms)[1:]
                if self._of(arm).equals(self._of(self.control))
            ),
            *(
                f"No event of the kind “{name.removeprefix('events.')}” happened in any run."
                for name in plan.outcomes
                if name.startswith("events.") and not self.runs[name].any()
            ),
        ]

    def _lawmaking(self) -> list[str]:
        """An arm is the rules that a town begins with, and it may not keep them."""
        notes = []
        if passed := fmean(outcome.events["passed"] for outcome in self.outcomes.values()):
            notes.append(
                f"The towns also voted in laws of their own, {passed:.2g} a run on average."
            )
        repeals = Counter(arm for (arm, _), outcome in self.outcomes.items() if outcome.repealed)
        return notes + [
            f"In {repeals[arm]} of the {self.plan.seeds} runs of “{arm}”, the town repealed a rule"
            " that it was given. Those runs count like the others."
            for arm in self.plan.arms
            if repeals[arm]
        ]

    def csv(self, table: str) -> str:
        """One of TABLES, with no text that a spreadsheet would take for a formula."""
        frame = getattr(self, table)
        texts = {name: frame[name].map(cell) for name in frame.select_dtypes(exclude="number")}
        return str(frame.assign(**texts).to_csv(index=False, lineterminator="\n"))

    def as_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "code": version(),
            "control": self.control,
            "seeds": self.plan.seeds,
            "first_seed": self.plan.first_seed,
            "measure": self.plan.measure,
            "days": self.plan.length,
            "model": self.model,
            "decisions": self.decisions,
            "usage": asdict(self.usage),
            "effects": self.effects.to_dict("records"),
            "notes": self.notes,
        }

    def __repr__(self) -> str:
        lines, width = [], self.effects.outcome.str.len().max()
        for arm, rows in self.effects.groupby("arm", sort=False):
            found = (rows.verdict != NO_EFFECT).sum()
            gist = f"an effect on {found} of {len(rows)} outcomes" if found else NO_EFFECT
            lines.append(f"“{arm}” against “{self.control}”: {gist}.")
            lines += [
                f"  {row.outcome:<{width}} {row.control:8.3f} → {row.mean:8.3f} {row.effect:+9.3f}"
                f"  [{row.joint_low:+.3f}, {row.joint_high:+.3f}]  {row.verdict}"
                for row in rows.itertuples()
            ]
        return "\n".join([*lines, *self.notes])

    def _of(self, arm: str) -> pd.DataFrame:
        return self.runs.set_index(RUN).xs(arm)

    def _tested(self) -> list[str]:
        def beginning(prefix: str) -> list[str]:
            return [name for name in self.runs.columns if name.startswith(prefix)]

        groups = {"metrics": self.metrics, "events": beginning("events.")}
        names = [name for asked in self.plan.outcomes for name in groups.get(asked, [asked])]
        return list(dict.fromkeys([*names, *beginning("probe.")]))
