"""The main job: fill the packs, export the player and write the report."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from chartwright.generator.batches import (
    Batch,
    Checkpoint,
    Progress,
    check_jobs,
    check_recipes,
    fill_packs,
    open_workers,
    theme_notes,
)
from chartwright.packs import Pack
from chartwright.packs.curation import Curation
from chartwright.packs.format import PACK_FILE, check_name, identity_of_recipe, pack_text
from chartwright.packs.recipe import Recipe, read_recipes
from chartwright.storage import as_path, kept_note, listed, write_atomically, write_file
from chartwright.validator import BudgetError, Chart, link

from .additions import graded_additions
from .avoiding import read_avoided
from .belonging import read_decisions
from .build_folder import checkpoint_folder, claim, is_build
from .curating import check_destination, curate_packs

_RESUME = "The charts made so far are kept: the next build into {out} goes on from them."

Sources = Sequence[str | Path] | str | Path


def default_folder(*, sample: bool) -> Path:
    return Path("chartwright-sample" if sample else "chartwright-build")


def build(
    recipes: Sources = (),
    *,
    out: str | Path | None = None,
    seed: int | None = None,
    jobs: int = 1,
    sample: bool = False,
    name: str | None = None,
    avoid: Sources = (),
    curation: str | Path | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> list[Pack]:
    """Make the packs of these recipes, or of the current edition's, with their report and player.

    Writes `packs/NAME.json`, `report/index.html` and `player/index.html` in `out`, and goes on from any charts that an
    earlier build left there. The options are those of `chartwright build`. Raises InputError, before any work, for
    input that cannot be used, and BudgetError if a shelf cannot be filled.
    """
    folder = default_folder(sample=sample) if out is None else as_path(out, "out")
    shown = Progress(shown=progress)
    check_jobs(jobs)
    plans = read_recipes(listed(recipes))
    if name is not None:
        check_name(name, "the name")
        plans = [_renamed(plan, name, prefix=len(plans) > 1) for plan in plans]
    if sample:
        plans = [plan.sample() for plan in plans]
    if seed is not None:
        plans = [plan.with_seed(seed, shown.warn) for plan in plans]
    check_recipes(plans)
    for note in theme_notes(plans):
        shown.warn(note)
    if is_build(folder):
        _check_earlier_build(folder, plans)
    avoided = read_avoided(listed(avoid), plans, shown.say)
    identities = {plan.name: identity_of_recipe(plan.name, plan.table, sample=sample) for plan in plans}
    coming = {_pack_path(folder, name): Pack(name, name, (), identity=each) for name, each in identities.items()}
    decisions = Curation() if curation is None else read_decisions(curation, coming, shown.warn)
    shelves = {plan.name: [shelf.name for shelf in plan.shelves] for plan in plans}
    additions = graded_additions(decisions, shelves, shown.say, avoided)

    with open_workers(jobs, shown.say, scheduler) as workers, claim(folder):
        checkpoint = Checkpoint(checkpoint_folder(folder))
        batch = Batch(workers, shown, checkpoint)
        try:
            packs = [replace(pack, identity=identities[pack.name]) for pack in fill_packs(plans, batch, avoided)]
            if curation is not None:
                packs = curate_packs(packs, decisions, additions, batch, shown.say, avoided)
            workers.close()
            _publish(packs, folder, shown)
        except BudgetError as error:
            raise BudgetError(f"{error}\n{_RESUME.format(out=folder)}") from None
        except KeyboardInterrupt:
            shown.say(f"Stopped. {_RESUME.format(out=folder)}")
            raise
        _keep_links(checkpoint.charts_of_other_versions(), packs, folder, shown)
        checkpoint.drop_other_versions()
    return packs


def _renamed(recipe: Recipe, name: str, *, prefix: bool) -> Recipe:
    """The title changes too, so that players can tell this week's pack from the last."""
    renamed = recipe.changed(name=f"{name}-{recipe.name}" if prefix else name)
    if "title" in recipe.table and renamed.name != recipe.name:
        return renamed.changed(title=f"{recipe.title} ({name})")
    return renamed


def _check_earlier_build(folder: Path, plans: Sequence[Recipe]) -> None:
    from chartwright.player.exporting import check_site_folder
    from chartwright.reports.page import check_report_folder

    for plan in plans:
        check_destination(_pack_path(folder, plan.name))
    check_site_folder(folder / "player")
    check_report_folder(folder / "report")


def _keep_links(charts: Sequence[Chart], packs: Sequence[Pack], folder: Path, progress: Progress) -> None:
    """Another version's build may have stopped before it wrote a pack, so its checkpoint may be its only trace."""
    packed = {entry.chart for pack in packs for entry in pack.entries}
    if links := sorted({link(chart) for chart in charts if chart not in packed}):
        paths = (folder / "previous" / f"checkpoint.{number}.txt" for number in count(1))
        path = next(path for path in paths if not path.exists())
        write_atomically(path, "\n".join(links) + "\n")
        progress.say(f"The charts that another version made here were not used. Their links are kept in {path}.")


def _pack_path(folder: Path, name: str) -> Path:
    return folder / "packs" / f"{name}.json"


def _publish(packs: Sequence[Pack], folder: Path, progress: Progress) -> None:
    for pack in packs:
        if kept := write_file(_pack_path(folder, pack.name), PACK_FILE, pack_text(pack), keep_in=folder / "previous"):
            progress.say(f"The earlier {pack.name} pack is kept as {kept}.")
    progress.say("Writing the player and the report.")
    # Imported only now: they are slow to load, and the workers should start first.
    from chartwright.player import export_site
    from chartwright.reports import write_report

    edited = export_site(packs, folder / "player") + write_report(
        packs, folder / "report", player="../player/index.html"
    )
    if edited:
        progress.say(kept_note(edited))
