"""Routes for making encounters and parties."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["preparing"])
