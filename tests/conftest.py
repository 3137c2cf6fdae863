import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# THOROUGH=20 runs twenty times the examples, on fresh seeds.
EFFORT = int(os.environ.get("THOROUGH", "1"))
settings.register_profile(
    "seeded",
    derandomize=EFFORT == 1,
    max_examples=100 * EFFORT,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"
INSTALLED = shutil.which("cornered", path=sysconfig.get_path("scripts"))


@pytest.fixture(scope="session")
def shared():
    """The folder of public data and baselines beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("there is no ../shared")
    return SHARED


@pytest.fixture(scope="session")
def baseline(shared, tmp_path_factory):
    """Build a C++ baseline once, and give its path."""
    folder = tmp_path_factory.mktemp("baselines")

    def build(name, *flags):
        program = folder / "".join([name, *flags])
        if not program.exists():
            source = shared / "baselines" / f"{name}.cpp"
            subprocess.run(["g++", "-O2", "-w", *flags, source, "-o", program], check=True)
        return program

    return build


@pytest.fixture(scope="session")
def command():
    """Run the installed command as a user does. Text in gives text out."""

    def run(*arguments, stdin="", timeout=120, **options):
        line = [INSTALLED, *map(str, arguments)]
        encoding = "utf-8" if isinstance(stdin, str) else None
        return subprocess.run(
            line, input=stdin, capture_output=True, encoding=encoding, timeout=timeout, **options
        )

    return run
