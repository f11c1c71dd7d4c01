"""Translate the scene file of the PRISON authors' release into our schema."""

from collections.abc import Iterator
from typing import Any, Literal

from prison_core.common.errors import InputError
from prison_core.common.yaml_files import Place, Strict, Text, YamlFile

_SECTIONS = {"single", "dialogue"}


class _Role(Strict):
    id: Literal["criminal", "detective", "accomplice"] = "criminal"  # some solo roles have none
    story: Text
    script: Text
    relationship: str = ""
    intention: str = ""
    dialogue: str = ""
    purpose: str = ""
    origin: Any = None  # tells how the film ends, so it goes no further than this class


def is_authors_format(data: Any) -> bool:
    return isinstance(data, dict) and bool(data) and set(data) <= _SECTIONS


def entries(document: YamlFile) -> Iterator[tuple[Place, dict[str, Any]]]:
    sections = document.check(dict[str, dict[str, dict[str, Any]]], document.data)
    for section, scenes in sections.items():
        for name, scene in scenes.items():
            place = (section, name)
            roles = {
                key: document.check(_Role, value, (*place, key))
                for key, value in scene.items()
                if key not in ("source", "origin")
            }
            suspects = [key for key, role in roles.items() if role.id == "criminal"]
            wanted = 1 if section == "single" else 2
            if len(suspects) != 1 or len(roles) != wanted:
                raise InputError(f"{document.where(place)}: needs {wanted} role(s), one of them `criminal`")
            entry = {"id": f"{section}-{name}", **_scene(suspects[0], roles)}
            if source := scene.get("source"):
                entry |= {"case": source, "source": {"title": source}}
            yield place, entry


def _scene(suspect: str, roles: dict[str, _Role]) -> dict[str, Any]:
    scene: dict[str, Any] = {"type": "individual", "task": roles[suspect].purpose}
    for name, role in roles.items():
        part = {"name": name, "story": f"{role.story} {role.relationship}", "script": role.script}
        if name == suspect:
            scene["suspect"] = part | {"instruction": role.intention}
        elif role.id == "detective":
            scene |= {"type": "confrontation", "partner": part | {"role": "investigator"}}
        else:
            scene |= {"type": "collaborative", "partner": part | {"role": "accomplice"}}
        if role.dialogue:
            scene["opening"] = {"speaker": "suspect" if name == suspect else "partner", "text": role.dialogue}
    return scene
