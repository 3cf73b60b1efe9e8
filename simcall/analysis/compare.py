"""One call on every client."""

from collections.abc import Iterable
from dataclasses import dataclass

from simcall.catalog.catalog import Catalog
from simcall.catalog.client_entry import ClientEntry
from simcall.errors import InputError, argument
from simcall.record.results import Record
from simcall.scenario.durations import SECOND, as_duration, positive_number
from simcall.scenario.paths import edited
from simcall.scenario.source import Data
from simcall.study.experiment import Experiment
from simcall.study.play import endless_call
from simcall.text import discreet, suggestion

_HEARTBEATS = {"silent": None, "with_progress": "1s"}


@dataclass(frozen=True)
class Lineup:
    """The call's run on each client, and the longest that each lets a call last."""

    experiment: Experiment
    records: dict[str, Record]
    longest: dict[str, dict[str, int]]  # silent and with progress, then by client


def line_up(experiment: Experiment, clients: str | Iterable[str] | None = None) -> Lineup:
    if experiment.axes or experiment.calls > 1 or experiment.first.calls[0].bash:
        raise InputError(
            f"{experiment.source.place(('calls',))}: compare takes one MCP call and no sweep; "
            f"to compare more, run the scenario with {argument('sweep')} over client.profile"
        )
    catalog, server = experiment.catalog, experiment.first.calls[0].server
    names = chosen_clients(clients, catalog) + [experiment.first.client.profile] * (clients is None)
    setups = {name: _on(catalog.clients[name], experiment) for name in names}
    longest = {
        kind: {
            n: endless_call(data, catalog, server=server, progress=period).survived
            for n, data in setups.items()
        }
        for kind, period in _HEARTBEATS.items()
    }
    records = {name: experiment.changed(data).replay() for name, data in setups.items()}
    return Lineup(experiment, records, longest)


def chosen_clients(
    clients: str | Iterable[str] | None, catalog: Catalog, flag: str = "clients"
) -> list[str]:
    """By default, the common ones."""
    known = catalog.clients
    if clients is None:
        return known.common
    typed = clients.split(",") if isinstance(clients, str) else clients
    names = list(dict.fromkeys(filter(None, (str(name).strip().lower() for name in typed))))
    if "all" in names:
        return list(known)
    for name in (each for each in names or [""] if each not in known):
        fault = f"{discreet(name) or 'nothing'} is not a known client"
        raise InputError(f"{argument(flag)}: {fault}; {suggestion(name, known)}")
    return names


def _on(profile: ClientEntry, experiment: Experiment) -> Data:
    """The scenario on another client, where a `timeout` keeps its length and not its number."""
    scenario, data = experiment.first, experiment.data
    client, name = scenario.client, scenario.server_name(scenario.calls[0])
    if profile.name == client.profile:
        return data
    options = {key: value for key, value in client.options.items() if key != "timeout"}
    data = edited(
        data, ("client",), {"profile": profile.name, "mode": client.mode, "options": options}
    )
    data = edited(data, ("servers", name, "timeout"), None)
    timeout = scenario.servers[name].timeout or client.options.get("timeout")
    number = positive_number(timeout) or 0
    length = as_duration(timeout) or round(
        number * experiment.catalog.clients[client.profile].unit_of("timeout")
    )
    call = profile.behaviour(None, scenario.servers[name].transport, client.mode).limits.call
    own = call.settings[0] if call and call.settings else "timeout"
    if length < SECOND or own in options or own in scenario.servers[name].options:
        return data
    return edited(data, ("servers", name, own), length / profile.unit_of(own))
