"""Finds the GGUF files that a `--model` names, downloading and converting them if need be."""

import functools
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from postcrew.core.errors import InputError
from postcrew.core.events import Emit, Notice
from postcrew.core.files import write_atomic
from postcrew.core.settings import cache_folder
from postcrew.models import hub
from postcrew.models.embedded import gguf_names
from postcrew.models.embedded.gguf_length import is_cut_short
from postcrew.models.embedded.ready import ready_for
from postcrew.models.ready import Ready

_CONVERSION = "1"  # part of a converted file's name: raise it when the conversion changes
_HUB_NAME = re.compile(
    r"(?:(?:hf|huggingface)\.co/)?(?P<repo>\w[\w.-]*/\w[\w.-]*)"
    r"(?:[/:](?P<file>.+\.gguf)|:(?P<quant>[\w-]+))?"
)
_HOW_TO_NAME = (
    "Give a .gguf file, or a hub name: owner/model, with :Q4_K_M or /file.gguf if you like."
)


@dataclass(frozen=True)
class ModelFiles:
    weights: Path
    projector: Path | None = None

    def are_whole(self) -> bool:
        return all(_is_whole(file) for file in (self.weights, self.projector) if file)


# It raises ModelError if the files are at fault, and returns False if it can't tell.
TryOut = Callable[[ModelFiles], bool]


def locate(name: str, emit: Emit, *, vision: bool, try_out: TryOut | None = None) -> ModelFiles:
    """Finds a model's files.

    It prefers an earlier conversion, then the makers' ready-made files, and converts the model only
    as a last resort.
    """
    path = Path(name).expanduser()
    if path.is_file():
        return ModelFiles(_first_part(path), _projector_beside(path) if vision else None)
    named = _HUB_NAME.fullmatch(name)
    if named is None or (name.endswith(".gguf") and not named["file"]):
        raise InputError(f"There is no model file '{name}'. {_HOW_TO_NAME}")
    if not _is_published(named):
        if (converted := _conversion_of(named["repo"], vision)).are_whole():
            return converted
        ready = ready_for(named["repo"], vision)
        found = _ready_made(ready, emit, try_out) if ready else None
        return found or _converted(named["repo"], emit, vision)
    listed = _saved_listing(named["repo"]) or _fetch_listing(named["repo"])
    files = _choose_files(named, listed, vision)
    folder = hub.fetch(named["repo"], files, emit)
    return ModelFiles(folder / files[0], folder / files[-1] if vision else None)


def is_at_hand(name: str, *, vision: bool = False) -> bool:
    """Whether `locate` can answer, with the files or an error, with no download or trial."""
    named = _HUB_NAME.fullmatch(name)
    if named is None or Path(name).exists() or (name.endswith(".gguf") and not named["file"]):
        return True
    if not _is_published(named):
        if _conversion_of(named["repo"], vision).are_whole():
            return True
        ready = ready_for(named["repo"], vision)
        return ready is not None and ready.has_passed()
    if not (listed := _saved_listing(named["repo"])):
        return False
    try:
        return all(hub.cached_file(named["repo"], f) for f in _choose_files(named, listed, vision))
    except InputError:
        return True


@functools.cache
def count_parameters(weights: Path) -> int | None:
    """Counts the parameters. That takes seconds, so use it only if the name gives no size."""
    from gguf import GGUFReader

    try:
        parts = (GGUFReader(weights.with_name(name)) for name in gguf_names.parts(weights.name))
        return sum(int(tensor.n_elements) for part in parts for tensor in part.tensors)
    except (ValueError, LookupError):  # loading it will say what is wrong
        return None


def _stem(repo: str) -> str:
    return repo.replace("/", "--")


def _is_whole(file: Path) -> bool:
    return file.exists() and not is_cut_short(file)


def _gguf(path: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise InputError(f"{path} is not a GGUF model. {_HOW_TO_NAME}")
    return path


def _first_part(path: Path) -> Path:
    parts = [path.with_name(name) for name in gguf_names.parts(path.name)]
    if missing := next((part for part in parts if not part.is_file()), None):
        raise InputError(
            f"{path.name} is one of {len(parts)} parts, and {missing.name} is missing. "
            "Put them all in one folder."
        )
    return _gguf(parts[0])


def _projector_beside(weights: Path) -> Path:
    beside = sorted(path.name for path in weights.parent.glob("*.gguf"))
    found = list(filter(gguf_names.is_projector, beside))
    if not found:
        raise InputError(
            f"{weights.name} cannot see photos without its projector. Put the model's "
            "mmproj .gguf file in the same folder, or name a vision model."
        )
    matching = gguf_names.projectors_for(weights.name, found)
    others = gguf_names.models_among(beside)
    if not matching and len(found) == 1:  # whatever its name, unless that is another model's
        matching = [] if any(gguf_names.projectors_for(each, found) for each in others) else found
    if not matching:
        raise InputError(
            f"No projector beside {weights.name} is plainly its own ({', '.join(found)}). "
            f"Name its own mmproj-{weights.name}, or give the two a folder to themselves."
        )
    return _gguf(weights.with_name(matching[0]))


def _is_published(named: re.Match[str]) -> bool:
    """Whether the repository holds ready GGUF files."""
    return bool(named["file"] or named["quant"]) or named["repo"].upper().endswith("GGUF")


def _listing_file(repo: str) -> Path:
    return cache_folder("models") / f"{_stem(repo)}.json"


def _saved_listing(repo: str) -> list[str]:
    with suppress(OSError, ValueError):
        return list(json.loads(_listing_file(repo).read_bytes()))
    return []


def _fetch_listing(repo: str) -> list[str]:
    """Lists the repository's files, and saves the list for use offline."""
    listed = hub.list_files(repo)
    with suppress(OSError):
        write_atomic(_listing_file(repo), json.dumps(listed))
    return listed


def _choose_files(named: re.Match[str], listed: list[str], vision: bool) -> list[str]:
    """Returns the names of the model's parts, followed by its projector if it needs one."""
    repo, quant = named["repo"], named["quant"]
    models = [named["file"]] if named["file"] else gguf_names.models_among(listed)
    projectors = [
        name for name in listed if name.endswith(".gguf") and gguf_names.is_projector(name)
    ]
    if not models or (vision and not projectors):
        wanted = "vision model with an mmproj file" if vision else "model"
        raise InputError(f"{repo} holds no GGUF {wanted}. {_HOW_TO_NAME}")
    if not (suitable := gguf_names.with_quant(models, quant) if quant else models):
        offered = ", ".join(sorted({gguf_names.quant_of(name) or name for name in models}))
        raise InputError(f"{repo} has no {quant} file. Name one of: {offered}.")
    files = gguf_names.parts(suitable[0])
    if vision:
        matching = gguf_names.projectors_for(files[0], projectors) or projectors
        files.append(min(matching, key=lambda name: not hub.cached_file(repo, name)))
    return files


def _conversion_of(repo: str, vision: bool) -> ModelFiles:
    stem = cache_folder("models") / f"{_stem(repo)}-v{_CONVERSION}"
    return ModelFiles(Path(f"{stem}.gguf"), Path(f"{stem}.mmproj.gguf") if vision else None)


def _ready_made(ready: Ready, emit: Emit, try_out: TryOut | None) -> ModelFiles | None:
    def files_in(folder: Path) -> ModelFiles:
        return ModelFiles(*(folder / name for name in ready.files))

    folder = ready.fetch(emit, (lambda folder: try_out(files_in(folder))) if try_out else None)
    return files_in(folder) if folder else None


def _converted(repo: str, emit: Emit, vision: bool) -> ModelFiles:
    from postcrew.models.embedded import convert

    files = _conversion_of(repo, vision)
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

    def report(done: int, total: int) -> None:
        emit(hub.progress(f"Converting {repo}", done, total))

    def build(target: Path, write: Callable[[Path, Path, convert.OnProgress], None]) -> None:
        with FileLock(f"{target}.lock"):
            if _is_whole(target):
                return
            partial = target.with_suffix(".partial")
            try:
                write(folder, partial, report)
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
