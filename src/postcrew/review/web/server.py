"""Chooses what to review, listens, and tells the person where."""

import io
import secrets
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from pathlib import Path

import psutil
import segno

from postcrew.core.errors import InputError
from postcrew.core.settings import Settings
from postcrew.pipeline.redraft import redraft
from postcrew.review.web.app import build_app
from postcrew.review.web.board import Board, count_drafts
from postcrew.review.web.rewrites import Redraft, Rewrites
from postcrew.store.runs import Run, find_runs, list_runs
from postcrew.web.serving import listen, quiet_server

LOOPBACK = "127.0.0.1"


def serve(
    outs: Sequence[Path],
    settings: Settings,
    *,
    run: str | None = None,
    lan: bool = False,
    port: int = 0,
    announce: Callable[[str], None],
    redraft: Redraft = redraft,
) -> None:
    """Serve the review until Ctrl-C or the page's Finish button. Each of `outs` is one brand."""
    rewrites = Rewrites(redraft)
    boards = [Board(n, runs, settings, rewrites) for n, runs in enumerate(_runs(outs, run))]
    addresses = [LOOPBACK, *(_lan_addresses() if lan else [])]
    token = secrets.token_urlsafe(16)

    def stop() -> None:
        server.should_exit = True

    app = build_app(boards, rewrites, token=token, hosts={"localhost", *addresses}, stop=stop)
    server = quiet_server(app)
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        sockets = []
        for address in addresses:
            sockets.append(stack.enter_context(listen(address, port)))
            port = sockets[0].getsockname()[1]
        local, *others = (f"http://{address}:{port}/{token}/" for address in addresses)
        announce(f"Review in your browser: {local}")
        if others:
            announce(f"On a phone on the same network: {' or '.join(others)}\n{_qr(others[0])}")
            announce("Anyone with that link can approve posts, and it is not encrypted.")
        announce("Press Finish on the page, or Ctrl-C here, when you are done.")
        server.run(sockets)
    if rewrites.progress:
        announce("Waiting for a rewrite to finish. Ctrl-C abandons it and keeps the earlier draft.")
    rewrites.close()


def _runs(outs: Sequence[Path], name: str | None) -> list[list[Run]]:
    """For each brand: the named run, else the runs with drafts, else its latest with posts."""
    if name is not None:
        having = [out for out in outs if out / name in {run.path for run in list_runs(out)}]
        return [find_runs(out, name) for out in having or outs[:1]]
    brands = []
    for out in outs:
        runs = [run for run in list_runs(out) if run.posts()]
        if runs:
            brands.append([run for run in runs if count_drafts(run)] or runs[-1:])
    if not brands:
        where = outs[0] if len(outs) == 1 else "these folders"
        raise InputError(f"There are no posts in {where}. Draft some with --images DIR.")
    return brands


def _lan_addresses() -> list[str]:
    """Private ones only. 192.168 comes first: 172 and 10 are as often a container's or a VPN's."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = {
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    }
    private = [str(a) for a in found if a.is_private and not (a.is_loopback or a.is_link_local)]
    if not private:
        raise InputError("This machine is on no local network. Join one, or leave out --lan.")
    return sorted(private, key=lambda address: (not address.startswith("192.168."), address))


def _qr(link: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True)
    return drawing.getvalue()
