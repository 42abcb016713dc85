"""Compiles the wire schema into the package as it is built, and packs an engine if one is there."""

import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

HAS_ENGINE = any(Path("src/vedette").glob("_engine*.so"))
# protoc's own modules refuse any Protobuf runtime that is older than protoc. These work with all.
MODULE = """from vedette._schema import define_messages

define_messages("vedette/v1/{name}.proto", globals())
"""


class BuildWithSchema(build_py):
    def run(self) -> None:
        super().run()
        protoc = shutil.which("protoc")
        if protoc is None:
            raise SystemExit("Building vedette needs protoc, as in Debian's protobuf-compiler.")
        output = Path("src" if self.editable_mode else self.build_lib)
        folder = output / "vedette/v1"
        schema = sorted(Path("proto/vedette/v1").glob("*.proto"))
        outputs = [f"--descriptor_set_out={folder / 'schema.binpb'}", f"--pyi_out={output}"]
        subprocess.run([protoc, "-Iproto", "--include_imports", *outputs, *schema], check=True)
        for file in schema:
            (folder / f"{file.stem}_pb2.py").write_text(MODULE.format(name=file.stem))


class DistributionWithEngine(Distribution):
    def has_ext_modules(self) -> bool:
        """This is what marks a wheel as being for one platform and one version of Python."""
        return True


setup(
    license="MIT",
    install_requires=["protobuf>=4.21", "websockets>=10.4", *["numpy>=1.24"] * HAS_ENGINE],
    distclass=DistributionWithEngine if HAS_ENGINE else Distribution,
    cmdclass={"build_py": BuildWithSchema},
)
