"""Runs a scheduler or a worker on 127.0.0.1, prints its address, and ends with its parent.

usage: node.py scheduler|worker [SCHEDULER] [--without]
"""

import asyncio
import json
import os
import sys

HOST = "127.0.0.1"


def keep_to_loopback(event, arguments):
    """Left to itself, dask finds its address by opening a socket towards a public one."""
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] != HOST:
            print(f"stopped before {event} to {address}", file=sys.stderr)
            os._exit(1)


class NoHolmgang:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name == "holmgang":
            raise ModuleNotFoundError("No module named 'holmgang'", name=name)


async def serve(role, arguments):
    import distributed

    local = {"host": HOST, "port": 0, "dashboard": False, "dashboard_address": f"{HOST}:0"}
    if role == "scheduler":
        node = distributed.Scheduler(**local)
    else:
        node = distributed.Worker(arguments[0], nthreads=1, local_directory=".", **local)
    async with node:
        print(json.dumps(node.address), flush=True)
        await asyncio.to_thread(sys.stdin.read)
        os._exit(0)


if __name__ == "__main__":
    sys.addaudithook(keep_to_loopback)
    if "--without" in sys.argv:
        sys.meta_path.insert(0, NoHolmgang)
    asyncio.run(serve(sys.argv[1], sys.argv[2:]))
