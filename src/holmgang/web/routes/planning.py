"""Routes for simulating, balancing and sweeping an encounter that is being built."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response

from holmgang.files.encounter import encounters_of
from holmgang.report.translation import error_text
from holmgang.web.guard import STYLED_DOCUMENT
from holmgang.web.parties import storage
from holmgang.web.planning import variants
from holmgang.web.planning.planner import Planner
from holmgang.web.planning.schemas import (
    BalanceRequest,
    Progress,
    SimulateRequest,
    SweepRequest,
    VariableOptions,
    VariantRequest,
)
from holmgang.web.planning.worker import Task
from holmgang.web.routes.dependencies import Lang, TheTable
from holmgang.web.routes.encounters import FileText
from holmgang.web.services.background import in_own_process
from holmgang.web.services.encounters import EncounterSource, text_of
from holmgang.web.services.store import Missing, Store

router = APIRouter(prefix="/api", tags=["planning"])
TYPES = {"html": "text/html", "svg": "image/svg+xml", "csv": "text/csv", "json": "application/json"}
# With more, going through their keys is worth a process.
FEW_FIGHTERS = 40


async def the_planner(request: Request) -> Planner:
    planner: Planner = request.app.state.planner
    return planner


ThePlanner = Annotated[Planner, Depends(the_planner)]


def worked_out(work: Callable[..., str], store: Store, source: EncounterSource, *more: Any) -> str:
    plan = variants.plan_of(*text_of(store, source), source.number)
    is_small = sum(len(each.fighters) for each in encounters_of(plan)) <= FEW_FIGHTERS
    return work(plan, *more) if is_small else in_own_process(work, plan, *more)


def task_for(
    question: SimulateRequest | BalanceRequest | SweepRequest, store: Store, lang: str
) -> Task:
    party = storage.load(store, question.party) if question.party else None
    return Task(question, *text_of(store, question), lang, party)


@router.post("/encounters/variables", response_model=VariableOptions)
def variables(source: EncounterSource, table: TheTable, lang: Lang) -> Response:
    """What a sweep or a balance can vary."""
    listed = worked_out(variants.choices, table.store, source, lang)
    return Response(listed, media_type=TYPES["json"])


@router.post("/encounters/variant")
def variant(changing: VariantRequest, table: TheTable) -> FileText:
    """The encounter written anew with one value changed. Nothing is saved."""
    name, value = changing.name, changing.value
    return FileText(text=worked_out(variants.changed, table.store, changing, name, value))


@router.post("/questions/simulate", status_code=202)
def simulate(
    question: SimulateRequest, table: TheTable, planner: ThePlanner, lang: Lang
) -> Progress:
    """Begin a simulation, for its verdict and its `report.html`."""
    return planner.ask(task_for(question, table.store, lang))


@router.post("/questions/balance", status_code=202)
def balance(question: BalanceRequest, table: TheTable, planner: ThePlanner, lang: Lang) -> Progress:
    """Begin a search for the value that gives at least `win`, and at most the other chances."""
    return planner.ask(task_for(question, table.store, lang))


@router.post("/questions/sweep", status_code=202)
def sweep(question: SweepRequest, table: TheTable, planner: ThePlanner, lang: Lang) -> Progress:
    """Begin a sweep, for its plots, `sweep.csv` and `sweep.json`."""
    return planner.ask(task_for(question, table.store, lang))


@router.get("/questions/{id}")
def progress(id: str, planner: ThePlanner, lang: Lang) -> Progress:
    """How far it has come, and at last its answer or its error."""
    now = planner.find(id).progress
    return now.model_copy(update={"error": now.error and error_text(now.error, lang)})


@router.post("/questions/{id}/stop", status_code=204)
def stop(id: str, planner: ThePlanner) -> None:
    """Have it answer from what is played so far."""
    planner.find(id).stopping = True


@router.delete("/questions/{id}", status_code=204)
def forget(id: str, planner: ThePlanner) -> None:
    """End it at once, and forget its answer."""
    planner.drop(id)


@router.get(
    "/questions/{id}/files/{name}",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in TYPES.values()}}},
)
def file(id: str, name: str, planner: ThePlanner) -> Response:
    """One of those that its `files` names."""
    if (text := planner.find(id).files.get(name)) is None:
        raise Missing("that answer has no such file")
    return Response(text, headers=STYLED_DOCUMENT, media_type=TYPES[name.rpartition(".")[2]])
