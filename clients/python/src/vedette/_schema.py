"""Makes the classes of `vedette.v1` from the schema's descriptors, which any Protobuf can read."""

from importlib import import_module
from importlib.resources import files
from typing import Any

from google.protobuf import descriptor_pool
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.internal import builder

_SCHEMA = FileDescriptorSet.FromString(files("vedette.v1").joinpath("schema.binpb").read_bytes())
# All at once: the engine may register the same files with Protobuf's C++ runtime, and a message
# whose fields' types came partly from there would not accept the others.
_FILES = {
    file.name: descriptor_pool.Default().AddSerializedFile(file.SerializeToString())
    for file in _SCHEMA.file
}


def define_messages(file_name: str, module: dict[str, Any]) -> None:
    """Fills a module's globals, as protoc's code for that file would."""
    descriptor = module["DESCRIPTOR"] = _FILES[file_name]
    for dependency in descriptor.dependencies:
        import_module(dependency.name.removesuffix(".proto").replace("/", ".") + "_pb2")
    builder.BuildTopDescriptorsAndMessages(descriptor, module["__name__"], module)
