"""Share a model's calls among its addresses."""

import asyncio
import time
from dataclasses import dataclass, field

from prison_core.inputs.study import Study
from prison_core.models.provider import Provider
from prison_core.models.spec import ModelSpec

#: Seconds for which an address that could not be reached is passed over, if there is another.
REST = 30.0


@dataclass(eq=False)
class Route:
    """One model at one address."""

    model: str
    spec: ModelSpec
    width: int
    provider: Provider | None = None
    #: Calls that are queued or in flight.
    load: int = 0
    rests_until: float = 0.0
    #: When the latest call that got an answer was sent.
    worked_at: float = 0.0
    connecting: asyncio.Lock = field(default_factory=asyncio.Lock)
    testing: asyncio.Lock = field(default_factory=asyncio.Lock)


def routes_to(study: Study, model: str) -> list[Route]:
    spec = study.models[model]
    specs = [spec.at(url) for url in spec.base_url] if isinstance(spec.base_url, tuple) else [spec]
    return [Route(model, one, _width(study, one)) for one in specs]


def places(study: Study, model: str) -> int:
    """Calls in flight, over all the model's addresses."""
    return sum(route.width for route in routes_to(study, model))


def _width(study: Study, spec: ModelSpec) -> int:
    """Calls in flight at an address: the lowest that any of its models asks for."""
    if spec.provider == "local":
        return 1
    sharing = [other for other in study.models.values() if spec.endpoint in other.endpoints]
    if asked := [other.concurrency for other in sharing if other.concurrency]:
        return min(asked)
    return min(study.concurrency, *(other.defaults.concurrency or study.concurrency for other in sharing))


def best_route(routes: list[Route], *, just_failed: Route | None) -> Route:
    if len(routes) == 1:
        return routes[0]
    now = time.monotonic()
    return min(
        routes, key=lambda route: (route.rests_until > now, route is just_failed, route.load / route.width)
    )
