"""`chartwright verify`."""

import typer

from chartwright.packs import verify
from chartwright.packs.judging import VERIFY_TIME_LIMIT

from ..options import Packs, TimeLimit
from ..printing import counted, show, tell

EXAMPLES = ("chartwright verify", "chartwright verify week1/packs/island.json week2/packs/week2-island.json")


def command(packs: Packs = None, time_limit: TimeLimit = VERIFY_TIME_LIMIT) -> None:
    """Prove and regrade packs from their clues alone.

    The rule checker, deduction and CP-SAT must all agree with what is stored, and no chart, answer or id may be
    repeated, within a pack or across them. Exits with 1 otherwise.
    """
    verification = verify(packs or (), time_limit=time_limit, notify=tell)
    for note in verification.notes:
        show(f"Note: {note.id}: {note.text}")
    for fault in verification.faults:
        show(f"{fault.id}: {fault.text}")
    charts = counted(verification.charts, "chart")
    if verification.passed:
        show(f"Verified {charts}: all three judges agree, and nothing is repeated.")
        return
    show(f"Failed: faults in {len({(fault.pack, fault.id) for fault in verification.faults})} of {charts}.")
    raise typer.Exit(1)
