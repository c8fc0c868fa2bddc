# Sourced by the other scripts: installs what is missing, then enters the environment.
root=$(dirname "$(dirname "$(readlink -f "$0")")")
activation=$root/.pixi/activate.sh
if ! cmp -s "$root/pyproject.toml" "$root/.pixi/installed.toml" ||
    ! { . "$activation" && [ "$PIXI_PROJECT_ROOT" = "$root" ] && [ -x "$CONDA_PREFIX/bin/lara" ]; }
then
    python3 "$root/scripts/install.py" </dev/null >&2 || exit 1
    . "$activation"
fi
