"""Routes that look closer at a fight, and change nothing."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/fights/{id}", tags=["looking"])
