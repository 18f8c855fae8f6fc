"""Routes that list and start fights."""

from fastapi import APIRouter
from pydantic import BaseModel

import holmgang
from holmgang.core.errors import InputError
from holmgang.files import examples
from holmgang.files.encounter import Day, not_one_encounter
from holmgang.web.asking import TheTable

router = APIRouter(prefix="/api", tags=["fights"])


class Starting(BaseModel):
    """An example's name, or the text of an encounter file."""

    example: str | None = None
    text: str | None = None
    # Ids of fighters, or names of sides, that the players are not shown.
    secret: list[str] = []
    seed: int | None = None


class Started(BaseModel):
    id: str


@router.post("/fights", status_code=201)
def start(starting: Starting, table: TheTable) -> Started:
    if starting.example is not None:
        plan = holmgang.load(examples.PREFIX + starting.example)
    elif starting.text is not None:
        plan = holmgang.loads(starting.text)
    else:
        raise InputError("give an example or the text of an encounter")
    if isinstance(plan, Day):
        raise not_one_encounter(plan)
    return Started(id=table.start(plan, secret=starting.secret, seed=starting.seed).id)
