"""Compiles the wire schema into the package as it is built."""

import shutil
import subprocess
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithSchema(build_py):
    def run(self) -> None:
        super().run()
        protoc = shutil.which("protoc")
        if protoc is None:
            raise SystemExit("Building vedette needs protoc, as in Debian's protobuf-compiler.")
        output = "src" if self.editable_mode else self.build_lib
        schema = sorted(Path("proto/vedette/v1").glob("*.proto"))
        subprocess.run(
            [protoc, "-Iproto", f"--python_out={output}", f"--pyi_out={output}", *schema],
            check=True,
        )


setup(cmdclass={"build_py": BuildWithSchema})
