"""Finds the GGUF files that a `--model` names, downloading and converting them if need be."""

import functools
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from postcrew.core.errors import InputError
from postcrew.core.events import Emit, Notice, Progress
from postcrew.core.settings import cache_folder
from postcrew.models import hub

_CONVERSION = "1"  # part of a converted file's name: raise it when the conversion changes
_HUB_NAME = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?:[/:](?P<file>.+\.gguf))?")
_HOW_TO_NAME = "Give a .gguf file, a hub name (owner/model), or owner/model/file.gguf."


@dataclass(frozen=True)
class ModelFiles:
    weights: Path
    projector: Path | None = None


def locate(name: str, emit: Emit, *, vision: bool) -> ModelFiles:
    path = Path(name).expanduser()
    if path.is_file():
        return ModelFiles(_gguf(path), _projector_beside(path) if vision else None)
    named = _HUB_NAME.fullmatch(name)
    if named is None or (name.endswith(".gguf") and not named["file"]):
        raise InputError(f"There is no model file '{name}'. {_HOW_TO_NAME}")
    if named["file"] or named["repo"].upper().endswith("GGUF"):
        return _published(named["repo"], named["file"], emit, vision)
    return _converted(named["repo"], emit, vision)


def is_at_hand(name: str) -> bool:
    """Whether `locate` can answer, with the files or an error, without a download."""
    named = _HUB_NAME.fullmatch(name)
    if named is None or Path(name).exists() or (name.endswith(".gguf") and not named["file"]):
        return True
    stem = cache_folder("models") / _stem(named["repo"])
    return any(Path(f"{stem}{end}").exists() for end in (".json", f"-v{_CONVERSION}.gguf"))


@functools.cache
def count_parameters(weights: Path) -> int | None:
    """It takes seconds, so it is for a model whose name gives no size."""
    from gguf import GGUFReader

    try:
        return sum(int(tensor.n_elements) for tensor in GGUFReader(weights).tensors)
    except (ValueError, LookupError):  # loading it will say what is wrong
        return None


def _stem(repo: str) -> str:
    return repo.replace("/", "--")


def _gguf(path: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise InputError(f"{path} is not a GGUF model. {_HOW_TO_NAME}")
    return path


def _projector_beside(weights: Path) -> Path:
    found = [p for p in sorted(weights.parent.glob("*.gguf")) if "mmproj" in p.name.lower()]
    family = weights.stem.lower().rsplit("-", 1)[0]
    matching = [p for p in found if family in p.name.lower()] or found
    if not matching:
        raise InputError(
            f"{weights.name} cannot see photos without its projector. Put the model's "
            "mmproj .gguf file in the same folder, or name a vision model."
        )
    return _gguf(matching[0])


def _published(repo: str, file: str | None, emit: Emit, vision: bool) -> ModelFiles:
    """A repository of ready GGUF files. What was chosen is remembered, for use offline."""
    choice = cache_folder("models") / f"{_stem(repo)}.json"
    if not choice.exists():
        choice.write_text(json.dumps(hub.list_files(repo)), encoding="utf-8")
    listed = [n for n in json.loads(choice.read_bytes()) if n.endswith(".gguf")]
    projectors = [n for n in listed if "mmproj" in n.lower()]
    weights = [n for n in listed if n not in projectors]
    file = file or min(weights, key=lambda n: "q4_k_m" not in n.lower(), default=None)
    if file is None or (vision and not projectors):
        wanted = "vision model with an mmproj file" if vision else "model"
        raise InputError(f"{repo} holds no GGUF {wanted}. {_HOW_TO_NAME}")
    folder = hub.fetch(repo, [file, *projectors[: int(vision)]], emit)
    return ModelFiles(folder / file, folder / projectors[0] if vision else None)


def _converted(repo: str, emit: Emit, vision: bool) -> ModelFiles:
    stem = cache_folder("models") / f"{_stem(repo)}-v{_CONVERSION}"
    files = ModelFiles(Path(f"{stem}.gguf"), Path(f"{stem}.mmproj.gguf") if vision else None)
    if files.weights.exists() and (files.projector is None or files.projector.exists()):
        return files

    from postcrew.models.embedded import convert

    config = convert.read_config(hub.fetch(repo, ["config.json"], emit))
    if vision and "vision_config" not in config:
        raise InputError(f"{repo} reads only text. Give --vision-model a vision model.")
    family = config.get("model_type")
    if family not in convert.FAMILIES or (family == "llama" and "smollm" not in repo.lower()):
        raise InputError(
            f"postcrew converts only SmolLM, SmolVLM and Granite models, and {repo} is none of "
            "them. Name a GGUF build of it: its hub name usually ends in -GGUF."
        )
    folder = hub.fetch(repo, _source_files(repo, emit), emit)

    def build(target: Path, write: Callable[[Path, Path, convert.OnProgress], None]) -> None:
        with FileLock(f"{target}.lock"):
            if target.exists():
                return
            partial = target.with_suffix(".partial")
            try:
                write(
                    folder,
                    partial,
                    lambda done, total: emit(
                        Progress(message="Converting", done=done, total=total)
                    ),
                )
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)

    emit(Notice(message=f"Converting {repo} for llama.cpp, once."))
    build(files.weights, convert.convert_text)
    if files.projector:
        build(files.projector, convert.convert_projector)
    return files


def _source_files(repo: str, emit: Emit) -> list[str]:
    optional = ["chat_template.jinja", "chat_template.json", "preprocessor_config.json"]
    names = ["config.json", "tokenizer.json", "tokenizer_config.json"]
    names += [name for name in optional if hub.has_file(repo, name)]
    if hub.has_file(repo, "model.safetensors"):
        return [*names, "model.safetensors"]
    index = "model.safetensors.index.json"
    parts = json.loads((hub.fetch(repo, [index], emit) / index).read_bytes())["weight_map"]
    return names + sorted(set(parts.values()))
