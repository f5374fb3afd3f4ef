"""Runs a published ONNX file, in little memory and with its arithmetic in floating point."""

import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from postcrew.core.errors import ModelError
from postcrew.models.onnx_fields import GRAPH, INITIALIZER, RAW_DATA, Field, fields
from postcrew.models.weights import Vectors

_Placed = list[tuple[TensorProto, int]]  # tensors without their data, and where the file has it


class OnnxModel:
    """It is loaded on its first run. Exporters name an output differently, so give each name."""

    def __init__(self, path: Path, *output_names: str) -> None:
        self._path, self._output_names = path, output_names
        self._loading = threading.Lock()
        self._session: _Session | None = None

    def run(self, **offered: NDArray[Any]) -> Vectors:
        """The model takes those of the offered inputs that it has."""
        try:
            with self._loading:
                self._session = self._session or _Session(self._path, self._output_names)
            return self._session.run(offered)
        except Exception as error:  # the runtime's errors share no base class
            cause = (str(error).strip() or type(error).__name__).splitlines()[0]
            if isinstance(error, MemoryError) or "alloc" in cause.lower():
                raise MemoryError(cause) from error
            raise OnnxError(self._path, cause) from error


class OnnxError(ModelError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} could not be run ({cause}). Delete it, then run again.")
        self.cause = cause


class _Session:
    """The weight matrices are given to the runtime as inputs, so that it makes no copy of them."""

    def __init__(self, path: Path, output_names: tuple[str, ...]) -> None:
        self._path = path
        with path.open("rb") as file:
            model, matrices = _without_matrices(file)
        self._wanted = {each.name for each in model.graph.input}
        outputs = [each.name for each in model.graph.output if each.name in output_names]
        self._output = (outputs or output_names)[0]
        model.graph.input.extend(
            helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)
            for tensor, _ in matrices
        )
        nodes = [new for node in model.graph.node for new in _in_floats(node)]
        del model.graph.node[:], model.graph.value_info[:]
        model.graph.node.extend(nodes)

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Both hold blocks for longer than they are needed. The arena stays on, since without it
        # the widened matrices fragment the heap, and MiniLM then holds twice as much.
        options.enable_mem_pattern = options.enable_mem_reuse = False
        options.log_severity_level = 4  # errors are raised, and need not be printed too
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )
        # The file does not align its data, so only tensors of single bytes can be used in place.
        self._mapped = [(tensor, at) for tensor, at in matrices if _kind(tensor).itemsize == 1]
        self._copied = {
            tensor.name: self._read(tensor, at)
            for tensor, at in matrices
            if _kind(tensor).itemsize > 1
        }

    def run(self, offered: dict[str, NDArray[Any]]) -> Vectors:
        inputs = {name: value for name, value in offered.items() if name in self._wanted}
        # The mapping ends with the call, so the pages of the large table of words don't pile up.
        raw = np.memmap(self._path, mode="r")
        for tensor, at in self._mapped:
            inputs[tensor.name] = np.ndarray(tuple(tensor.dims), _kind(tensor), raw, at)
        result: Vectors = self._session.run([self._output], inputs | self._copied)[0]
        return result

    def _read(self, tensor: TensorProto, at: int) -> NDArray[Any]:
        shape = tuple(tensor.dims)
        return np.fromfile(self._path, _kind(tensor), np.prod(shape), offset=at).reshape(shape)


def _kind(tensor: TensorProto) -> np.dtype[Any]:
    return helper.tensor_dtype_to_np_dtype(tensor.data_type)


def _without_matrices(file: BinaryIO) -> tuple[ModelProto, _Placed]:
    """Reads the whole model but for its weight matrices, which are only listed."""
    model = ModelProto()
    matrices: _Placed = []
    for part in fields(file):
        if part.number != GRAPH:
            model.MergeFromString(part.read(file))
            continue
        for field in fields(file, part):
            if matrix := _as_matrix(file, field):
                matrices.append(matrix)
            else:
                model.graph.MergeFromString(field.read(file))
    return model, matrices


def _as_matrix(file: BinaryIO, field: Field) -> tuple[TensorProto, int] | None:
    if field.number != INITIALIZER:
        return None
    tensor, data_at = TensorProto(), None
    for part in fields(file, field):
        if part.number == RAW_DATA:
            data_at = part.value
        else:
            tensor.MergeFromString(part.read(file))
    return (tensor, data_at) if data_at and len(tensor.dims) > 1 else None


def _in_floats(node: NodeProto) -> Iterator[NodeProto]:
    """Yields the nodes that do this one's work without rounding its input to eight bits.

    An 8-bit file rounds each layer's input as well as its weights. That is most of what it loses,
    and it makes a text's vector depend on the rest of its batch and on the processor.
    """
    make = helper.make_node
    if node.op_type == "DynamicQuantizeLinear":
        values, scale, zero = node.output
        yield make("Identity", node.input, [values])
        for name, value in ((scale, 1), (zero, 0)):
            constant = numpy_helper.from_array(np.array(value, np.float32))
            yield make("Constant", [], [name], value=constant)
    elif node.op_type == "MatMulInteger":
        floats = [f"{node.output[0]}/{at}" for at in range(4)]
        first, second, first_zero, second_zero = floats
        for given, widened in zip(node.input, floats, strict=True):
            yield make("Cast", [given], [widened], to=TensorProto.FLOAT)
        yield make("Sub", [first, first_zero], [f"{first}/centred"])
        yield make("Sub", [second, second_zero], [f"{second}/centred"])
        yield make("MatMul", [f"{first}/centred", f"{second}/centred"], node.output)
    else:
        yield node
