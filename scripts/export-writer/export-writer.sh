#!/usr/bin/env bash
# Runs export_writer.py NAME FOLDER [--unquantized] unless FOLDER exists, and first installs what that needs.
set -euo pipefail
[[ -d $2 ]] && exit
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
venv=$root/.cache/export-venv
packages_of() { "$1/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))'; }

if ! cmp --silent "$here/requirements.txt" "$venv/installed.txt"; then
  # The exporter needs older Hugging Face libraries than training does, but can borrow training's PyTorch and pip.
  if [[ -x $root/.venv/bin/pip ]]; then
    "$root/.venv/bin/python" -m venv --clear --without-pip "$venv"
    packages_of "$root/.venv" >"$(packages_of "$venv")/training.pth"
  else
    python3 -m venv --clear "$venv"
  fi
  "$venv/bin/python" -m pip install --quiet --no-compile --no-warn-conflicts --requirement "$here/requirements.txt"
  cp "$here/requirements.txt" "$venv/installed.txt"
fi

ORT_DISABLE_TELEMETRY=1 "$venv/bin/python" -W ignore "$here/export_writer.py" "$@"
