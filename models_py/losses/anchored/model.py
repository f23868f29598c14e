"""Binds the anchored model to a conflict's claims, and reads its draws."""

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses import design as labels
from models_py.losses.anchored import evidence
from models_py.losses.anchored.clock import Clock
from models_py.losses.anchored.data import AnchoredData, Cells
from models_py.losses.anchored.days import Days
from models_py.losses.anchored.density import anchored_model
from models_py.losses.anchored.floors import find_floors
from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.anchored.level_floors import Floors, choose_floors
from models_py.losses.anchored.modes import find_modes
from models_py.losses.anchored.prediction import LogNormalCounts, Targets, predict
from models_py.losses.anchored.profile.chaining import as_totals
from models_py.losses.anchored.profile.estimate import find_profile
from models_py.losses.anchored.reporting import Reporting
from models_py.losses.anchored.reports import Reports
from models_py.losses.anchored.stances import prepare_stances, with_bias_priors
from models_py.losses.anchored.timeline import Integrals, Timeline
from models_py.losses.design import Design
from models_py.losses.model import Draws, has_rival, meets_another
from models_py.sampling.target import Target

FIRST_ROUND = 500
MONITORED = (
    *("log_total", "log_bias", "stance", "stance_spread", "party_factor"),
    *("usual_spread", "usual_trend", "usual_drift"),
    *("usual_noise", "stance_noise_log", "stance_spread_log", "noise_habit", "drift_habit"),
    *("bound_offset", "bound_noise"),
)


class AnchoredModel:
    def __init__(self, design: Design) -> None:
        self.design = design
        self.hierarchy = Hierarchy.of(list(design.series["series_id"]), design.families)
        self.series = self.hierarchy.series
        self.reach = self.hierarchy.reach(design.last_days)
        self.timeline = Timeline.over(len(design.dates))
        self.reports = reports = Reports.of(design)
        self.unit = reports.unit
        self.cells = reports.cells.assign(
            family=self.series["family"].to_numpy()[reports.cells["series"]]
        )
        self.floors = find_floors(reports.undenied(design.claims))
        self.biases = reports.counts.value_counts([*labels.CELL, "cell"]).reset_index()
        self.biases = self.biases.drop_duplicates(labels.CELL)  # the kind that it mostly gives
        is_learned = meets_another(self.cells["claimant"], self.cells["family"])
        self.biases["is_learned"] = is_learned[self.biases["cell"]]

        sums = self.hierarchy.sums
        self.profile = find_profile(
            reports.steps, reports.counts, self.hierarchy, self.timeline, design.start_is_assumed
        )
        self.integrals = Integrals(self.timeline, self.profile.shape, sums)
        self.days = Days(self.profile, self.timeline, sums, self.floors, self.unit)
        self.mix = sums * self.profile.rate / (sums @ self.profile.rate)[:, None]  # of the leaves
        self.shapes = self.mix @ self.profile.shape  # by series and day
        counts = evidence.with_half_ranges(reports.counts)
        counts = counts.assign(claim=np.maximum(counts.index, -1))
        self.read = evidence.read_claims(as_totals(counts, reports.steps, self.shapes), self.shapes)
        self.lanes = evidence.pack_lanes(self.read["cell"].to_numpy())
        kept = {"rates", "trends", "claim_noise", *Reporting._fields} - set(MONITORED)
        self.target = Target(
            anchored_model, self._data(), {}, MONITORED, tuple(sorted(kept)), FIRST_ROUND
        )

    def daily(self, draws: Draws, series: int) -> Floats:
        return self.days.of_series(draws["rates"], series)

    def correlations(self, draws: Draws) -> Floats:
        steps = np.diff(np.log(self.hierarchy.sums @ self.days.by_knot(draws["rates"])), axis=2)
        steps /= np.linalg.norm(steps, axis=2, keepdims=True)
        rows, columns = np.tril_indices(len(self.series), -1)
        return np.asarray((steps @ steps.transpose(0, 2, 1))[:, rows, columns])

    def predict(self, draws: Draws, claims: pd.DataFrame, seed: int) -> LogNormalCounts:
        """A claim that was read is predicted from the rest of its cell."""
        read, own = self.read, np.where(claims.get("is_new", False), -2, claims.index)
        claims = evidence.in_cells(with_bias_priors(claims), self.cells, self.unit)
        restated = self.reports.counts["units"].reindex(own).where(own >= 0).to_numpy()
        claims = claims.assign(
            log_losses=evidence.log_losses(claims, self.shapes),
            known_variance=self._timing_variance(claims),
        )

        # The neighbours of each claim among those read from its cell, as places in the lanes.
        span = max(read["dated"].max(), claims["dated"].max()) + 1
        keys = (read["cell"] * span + read["dated"]).to_numpy()
        after = np.searchsorted(keys, claims["cell"] * span + claims["dated"], side="right")
        itself = pd.Series(read.index, read["claim"]).drop(-1, errors="ignore").reindex(own)
        rows = np.where(itself.isna(), [after - 1, after], [itself - 1, itself + 1]).astype(int)
        exists = np.r_[read["cell"], -1][rows] == claims["cell"].to_numpy()
        targets = Targets(
            evidence.Points.of(claims, np.arange(len(claims)), self.integrals),
            self._places[rows.clip(0, len(read) - 1)],
            exists.astype(float),
            np.nan_to_num(np.log((claims["units"].to_numpy() + 0.5) / (restated + 0.5))),
        )
        return predict(self.target.data, draws, targets, self.unit)

    @property
    def _places(self) -> np.ndarray:
        """Of each claim that was read, in the flattened lanes."""
        return np.argsort(self.lanes.ravel())[-len(self.read) :].astype(np.int32)

    def _timing_variance(self, claims: pd.DataFrame) -> Floats:
        """Of the log count, from the days that the profile does not fix."""
        absolute = self.mix**2 @ np.array([shocks.timing_variance for shocks in self.days.shocks])
        place = claims["series"], claims["day"]
        relative = absolute[place] / (self.shapes.cumsum(axis=1)[place] + 1) ** 2
        return np.log1p(relative) + evidence.dating_variance(claims, self.shapes)

    def _data(self) -> AnchoredData:
        resolved = self.timeline.means(self.profile.is_resolved)
        modes, misfit = find_modes(
            self.read, self.hierarchy, self.integrals, resolved, self.design.start_is_assumed
        )
        series = np.arange(len(self.series))
        floors = choose_floors(self.floors, self.shapes, self.unit)
        claims = evidence.Points.of(self.read, self.lanes, self.integrals)
        is_claim = self.lanes >= 0
        continues = is_claim & (np.diff(claims.cell, axis=0, prepend=-1) == 0)
        size = np.bincount(self.read["cell"]).astype(float)
        family = self.cells["family"].to_numpy()[self.read["cell"]]
        last_day = self.read["day"].groupby(family).max().to_numpy()
        return AnchoredData(
            claims=claims,
            elapsed=Clock(*np.diff(claims.clock, axis=1, prepend=0) * continues),
            continues=continues.astype(float),
            is_claim=is_claim.astype(float),
            weight=evidence.weight_in_cell(self.read).to_numpy()[self.lanes],
            cells=Cells(
                stance=self.cells["stance"].to_numpy(np.int32),
                size=size,
                has_rival=has_rival(self.cells["claimant"], self.cells["family"]).to_numpy(float),
                tail=evidence.claim_tail(size),
            ),
            stances=prepare_stances(self.cells, size, self.design.options.bias_prior),
            modes=modes,
            misfit=misfit[self.lanes] * is_claim,
            integrals=self.integrals.by_segment,
            leaf_family=self.hierarchy.leaf_family,
            floors=Floors.of(floors, self.hierarchy, self.integrals, self.unit),
            last_claimed=self.integrals.before(series, last_day[self.series["family"]] + 1),
            final=self.integrals.before(series, np.array(len(self.design.dates))),
            unit=np.array(self.unit),
        )
