"""Two tabs work on two packs that share charts and a name, and are compared with a model of each pack."""

import shutil
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from chartwright.packs import Pack, read_pack, write_pack
from chartwright.packs.curation import Addition, Curation
from chartwright.studio import additions
from chartwright.validator.notations import fingerprint
from support.studio import SOUND
from support.studio_routes import Tab, started_studio

A, B, C, D, E, F = SOUND[:6]
either, charts = st.sampled_from([0, 1]), st.sampled_from([A, B, D, E, F])
shelves, names = st.sampled_from(["near", "far", "new"]), st.sampled_from(["One", "Île", ""])


@dataclass
class Model:
    source: Path
    shelf_of: dict
    names: dict = field(default_factory=dict)
    rejected: set = field(default_factory=set)
    starred: set = field(default_factory=set)
    id: str | None = None
    target: str | None = None
    saved: dict | None = None

    @property
    def charts(self):
        kept = {chart: shelf for chart, shelf in self.shelf_of.items() if chart not in self.rejected}
        return {chart: (shelf, self.names.get(chart) or None) for chart, shelf in kept.items()}

    def add(self, chart, shelf):
        self.shelf_of[chart] = shelf
        self.rejected.discard(chart)


class TwoTabs(RuleBasedStateMachine):
    def __init__(self, source):
        super().__init__()
        self.folder, own = Path(tempfile.mkdtemp()), read_pack(source)
        self.out = self.folder / "out"
        write_pack(own, first := self.folder / "first.json")
        write_pack(Pack("own", "Own", own.shelves[:1]), second := self.folder / "second.json")
        near = dict.fromkeys([A, B, C], "near")
        self.models = [Model(first, near | {D: "far"}), Model(second, dict(near))]
        self.tabs, self.showing = [], list(self.models)
        for model in self.models:
            self.tabs.append(tab := Tab(started_studio(self.out, model.source)))
            model.id, model.target = tab.id, tab.pack["target"]
        self.tabs[0].client = self.tabs[1].client

    def teardown(self):
        shutil.rmtree(self.folder)

    @rule(given=st.sampled_from([0, 1, None]))
    def restart(self, given):
        client = started_studio(self.out, None if given is None else self.models[given].source)
        Tab(client)
        for tab in self.tabs:
            tab.client = client

    @rule(tab=either, pack=either, from_saved=st.booleans())
    def open(self, tab, pack, from_saved):
        model = self.showing[tab] = self.models[pack]
        self.tabs[tab].do("open", source=model.target if from_saved and model.saved is not None else str(model.source))

    @rule(tab=either, chart=charts, shelf=shelves)
    def add_or_change_shelf(self, tab, chart, shelf):
        self.tabs[tab].do("add", chart=chart, shelf=shelf)
        self.showing[tab].add(chart, shelf)

    @rule(tab=either, chart=charts)
    def move_to_the_front(self, tab, chart):
        if chart in (model := self.showing[tab]).charts:
            self.tabs[tab].do("move", chart=chart, by=-9)
            assert self.tabs[tab].shelves[model.shelf_of[chart]][0] == chart

    @rule(tab=either, chart=charts, name=names)
    def name(self, tab, chart, name):
        if chart in (model := self.showing[tab]).charts:
            self.tabs[tab].do("words", chart=chart, name=name)
            model.names[chart] = name

    @rule(tab=either, chart=charts, rejected=st.booleans())
    def reject(self, tab, chart, rejected):
        self.tabs[tab].do("reject", chart=chart, rejected=rejected)
        (self.showing[tab].rejected.add if rejected else self.showing[tab].rejected.discard)(chart)

    @rule(tab=either, three=st.permutations([A, B, D, E, F]), shelf=shelves, name=names)
    def take_in(self, tab, three, shelf, name):
        (liked, dull, new, *_), model = three, self.showing[tab]
        self.tabs[tab].take_in(Curation((liked,), (dull,), (Addition(new, shelf, "own"),), {liked: name}))
        model.starred, model.rejected = model.starred - {dull} | {liked}, model.rejected - {liked} | {dull}
        model.names[liked] = name
        model.add(new, shelf)

    @rule(tab=either)
    def save(self, tab):
        self.tabs[tab].do("save")
        self.showing[tab].saved = self.showing[tab].charts

    @invariant()
    def each_tab_shows_its_own_pack(self):
        for tab, model in zip(self.tabs, self.showing, strict=True):
            _compare(tab.pack, model)

    @invariant()
    def both_packs_open_afresh_and_are_saved_as_they_were(self):
        # On a copy, so that looking changes nothing.
        with tempfile.TemporaryDirectory() as elsewhere:
            client = started_studio(shutil.copytree(self.folder, Path(elsewhere, "copy")) / "out")
            for model in self.models:
                _compare(client.post("/api/pack/resume", params={"pack": model.id}).json()["pack"], model)
        for model in self.models:
            saved = read_pack(model.target).shelves if Path(model.target).exists() else ()
            found = {fingerprint(entry.chart): (shelf.name, entry.name) for shelf in saved for entry in shelf.entries}
            assert found == (model.saved or {})


def _compare(pack, model):
    entries = [(shelf["name"], entry) for shelf in pack["shelves"] for entry in shelf["charts"]]
    assert {entry["chart"]: (shelf, entry["name"]) for shelf, entry in entries} == model.charts
    assert len(entries) == len(model.charts)
    assert {entry["chart"] for _, entry in entries if entry["starred"]} == model.starred & model.charts.keys()


@pytest.mark.slow
@pytest.mark.usefixtures("no_workers")
def test_both_packs_always_open_and_neither_has_the_others_decisions(source, monkeypatch):
    # The same six charts would otherwise be proved thousands of times.
    monkeypatch.setattr(additions, "judged_entry", cache(additions.judged_entry))
    run_state_machine_as_test(lambda: TwoTabs(source), settings=settings(max_examples=5, stateful_step_count=20))
