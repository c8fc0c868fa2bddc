"""BigDFT for someone who installed LARA with pip."""

from lara_tui import paths
from lara_tui.bigdft.locate import bigdft_executable
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Noted, Watch

_PACKAGES = ("bigdft-suite 1.9.6.*", "bubblewrap")


def is_needed() -> bool:
    try:
        bigdft_executable()
    except LaraError:
        return True
    return False


def install_bigdft(watch: Watch) -> None:
    from lara_tui.llm.conda import install

    prefix = paths.cache() / "bigdft"
    watch.emit(Noted(f"Installing BigDFT from conda-forge in {prefix}."))
    install(_PACKAGES, prefix, watch)
